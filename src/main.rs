use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(feature = "app")]
    let open_lab = overfit_lab::platform::open_lab;
    #[cfg(not(feature = "app"))]
    let open_lab = |_| Err(overfit_lab::msg!("no-display"));
    overfit_lab::cli::run(open_lab)
}
