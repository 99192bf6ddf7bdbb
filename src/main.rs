fn main() -> std::process::ExitCode {
    probdp::command_line()
}
