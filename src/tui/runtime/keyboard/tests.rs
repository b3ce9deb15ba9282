use ratatui::crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent,
    MouseEventKind,
};

use super::script::Script;
use crate::tui::input::Event;

/// Plays `script` and returns the result as text: each key as its character, and each paste in
/// square brackets.
fn heard(script: Script, marks_pastes: bool) -> String {
    let in_output_charset = |(_, event)| match event {
        Event::Key(key) => key.code.as_char().unwrap_or('\n').to_string(),
        Event::Paste(text) => format!("[{text}]"),
        _ => String::new(),
    };
    script.play(marks_pastes).into_iter().map(in_output_charset).collect()
}

fn released(letter: char) -> TerminalEvent {
    let (code, kind) = (KeyCode::Char(letter), KeyEventKind::Release);
    TerminalEvent::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
}

#[test]
fn a_held_key_that_sows_or_agrees_counts_once_at_every_usual_rate() {
    for key in ["\n", " "] {
        for (delay, interval) in [(30, 30), (225, 15), (250, 33), (500, 90), (660, 40)] {
            for repeats in [3, 60] {
                let held = Script::default().keys(key, delay).keys(&key.repeat(repeats), interval);
                let then_pressed = held.pause(300).keys(key, 0);
                assert_eq!(
                    heard(then_pressed, true),
                    key.repeat(2),
                    "{delay} {interval} {repeats}"
                );
            }
        }
    }
}

#[test]
fn repeats_that_come_unevenly_are_still_one_press() {
    let gaps = [500, 70, 90, 110, 80, 200, 110, 105, 70, 110];
    let held = gaps.into_iter().fold(Script::default(), |held, gap| held.keys("\n", gap));
    assert_eq!(heard(held, true), "\n");
}

#[test]
fn moving_the_mouse_does_not_hide_that_a_key_is_held() {
    let (kind, modifiers) = (MouseEventKind::Moved, KeyModifiers::NONE);
    let moved = TerminalEvent::Mouse(MouseEvent { kind, column: 0, row: 0, modifiers });
    let held = (0..20).fold(Script::default(), |held, _| held.keys("\n", 30).event(moved.clone()));
    assert_eq!(heard(held, true), "\n");
}

#[test]
fn quick_fingers_and_other_held_keys_lose_nothing() {
    for (keys, gap) in
        [("\n\n\n\n\n\n", 130), ("\n\n\n", 0), ("a1\nc1\na2\n", 20), ("llllllll", 30)]
    {
        assert_eq!(heard(Script::default().keys(keys, gap), true), keys);
    }
    let typed = Script::default().keys("a1\nc1\n", 20).play(true);
    assert!(typed.iter().all(|(gap, _)| gap.as_millis() <= 20), "a typed move is not kept back");
}

#[test]
fn letters_that_arrive_together_are_a_paste_if_they_read_as_words() {
    for (text, where_marked, elsewhere) in [
        ("fix it", "[fix it]", "[fix it]"),
        ("A1 C1 A2\n", "[A1 C1 A2\n]", "[A1 C1 A2\n]"),
        ("xylem", "xylem", "[xylem]"),
        ("b5\n", "b5\n", "[b5\n]"),
        ("gy", "gy", "gy"),
        ("jjj", "jjj", "jjj"),
    ] {
        let pasted = Script::default().keys(text, 0);
        assert_eq!([heard(pasted.clone(), true), heard(pasted, false)], [where_marked, elsewhere]);
        assert_eq!(heard(Script::default().keys(text, 40), false), text);
    }
}

#[test]
fn on_windows_a_release_is_nothing_but_an_alt_code_is_a_letter() {
    let typed =
        |script: Script, down: &str, up| script.keys(down, 50).event(released(up)).pause(50);
    // Shift is let go before the Z, and a dead key comes before the ë.
    let name = [("Z", 'z'), ("o", 'o'), ("", 'ˇ'), ("ë", 'e'), ("", 'é'), ("ö", 'ö'), ("2", 'ě')];
    let script =
        name.into_iter().fold(Script::default(), |script, (down, up)| typed(script, down, up));
    assert_eq!(heard(script, false), "Zoëéö2");
}
