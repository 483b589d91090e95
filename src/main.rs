fn main() -> std::process::ExitCode {
    overfit_lab::commands::run(|_| Ok(()))
}
