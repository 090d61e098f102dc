//! The `takeaway` command.

fn main() -> std::process::ExitCode {
    takeaway_tables::cli::main()
}
