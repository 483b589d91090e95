use std::process::ExitCode;

#[cfg(feature = "app")]
fn main() -> ExitCode {
    use overfit_lab::platform::{device, open_lab};
    overfit_lab::cli::run(device::host, open_lab)
}

#[cfg(not(feature = "app"))]
fn main() -> ExitCode {
    overfit_lab::cli::run(Default::default, |_| Err(overfit_lab::msg!("no-display")))
}
