//! A panic restores the terminal before its message is printed.

use std::sync::mpsc;

use super::driver::SCREEN;
use crate::tui::runtime::Terminal;

/// The child process of the test below, which runs it on a pty. It opens the terminal and then
/// panics on a worker thread.
#[test]
#[ignore = "run on a pty by a_panic_gives_the_terminal_back"]
fn panicking() {
    if std::env::var_os("HUS_PANIC").is_some() {
        let mut terminal = Terminal::open(&mpsc::channel().0).unwrap();
        terminal.draw(ratatui::buffer::Buffer::empty(SCREEN), true).unwrap();
        _ = std::thread::spawn(|| panic!("on purpose")).join();
    }
}

#[test]
fn a_panic_gives_the_terminal_back() {
    let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", "panicking"]);
    command.env("HUS_PANIC", "1");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut parser = vt100::Parser::default();
    _ = std::io::copy(&mut pair.master.try_clone_reader().unwrap(), &mut parser);
    let screen = parser.screen();
    assert_eq!(child.wait().unwrap().exit_code(), 101);
    assert!(
        screen.contents().contains("on purpose")
            && !screen.alternate_screen()
            && !screen.hide_cursor()
    );
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
}
