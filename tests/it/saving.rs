//! Saving and scoring: only the intended game's file changes, each game is scored once, and no
//! stray files are left.

use std::{fs, io::Write};

use crate::support::Home;

#[test]
fn resuming_a_copy_leaves_the_original_alone() {
    let home = Home::new();
    home.feed("play --plain --save game.toml", "a1\nc1\na2\nc2").ok();
    let original = home.read("game.toml");
    home.write("whatif.toml", &original);
    home.feed("resume whatif.toml --plain", "undo\nundo\nundo\nc3").ok();
    assert!(home.read("whatif.toml").contains("moves = \"1. A1 2. C3 (2. "));
    assert_eq!(home.read("game.toml"), original);
}

#[test]
fn resume_goes_on_in_a_named_file_whatever_its_bytes() {
    let home = Home::new();
    home.feed("play --plain --save game.toml", "a1").ok();
    home.write("game.toml", format!("# mine\n{}", home.read("game.toml")).replace('\n', "\r\n"));
    home.feed("resume --plain", "c1\na2").ok();
    assert!(home.read("game.toml").contains("A1 C1 A2") && home.games().is_empty());
    assert!(home.read("game.toml.bak").starts_with("# mine"));
}

#[test]
fn a_game_moves_out_of_the_library_to_the_first_file_that_is_named() {
    let home = Home::new();
    home.feed("play --plain", "a1\nsave first.toml\nc1\nsave second.toml\na2").ok();
    assert!(home.read("first.toml").contains("\"A1 C1 A2\"") && home.games().is_empty());
    assert!(home.read("second.toml").contains("\"A1 C1\""));
}

#[test]
fn a_typed_name_gives_the_form_and_may_start_at_the_home_folder() {
    let home = Home::new();
    fs::create_dir(home.path("own")).unwrap();
    let mut child = home
        .command("play --plain")
        .env("HOME", home.path("own"))
        .env("USERPROFILE", home.path("own"))
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"a1\nsave y.html\nsave ~/x.toml\n").unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
    assert!(home.read("y.html").starts_with("<!DOCTYPE html>"));
    assert!(home.read("own/x.toml").contains("moves = \"A1\""));
}

#[test]
fn exporting_a_file_over_itself_keeps_what_only_the_original_has() {
    let (home, original) = (Home::new(), "Played on Friday.\n[Site \"Windhoek\"]\nA1 C1 # good\n");
    home.write("g.txt", original);
    home.run("export g.txt g.txt --force").ok();
    assert_eq!(home.read("g.txt.bak"), original);
}

#[test]
fn a_friends_longer_message_is_played_and_another_history_is_reported() {
    let (ours, theirs) = (Home::new(), Home::new());
    let message = |text: &str| text.lines().last().unwrap().to_owned();
    let sent =
        message(&ours.feed("play --plain --south-name Ana --north-name Ben", "a1\ncopy").ok());
    theirs.write("sent.txt", &sent);
    let answer = message(&theirs.feed("resume sent.txt --plain", "c1\ncopy").ok());
    assert!(ours.feed("resume --plain", format!("{answer}\na2")).ok().contains("Ben played C1"));
    assert!(ours.games().len() == 1 && ours.games()[0].contains("\"A1 C1 A2\""));

    let ran = ours.feed("resume --plain", answer.replace("C1", "C2"));
    assert!((ran.out + &ran.err).contains("its move 2 is C2, and yours is C1"));
}

#[test]
fn takeback_is_undo() {
    let home = Home::new();
    home.feed("play --plain", "a1\nc1\ntakeback\nc2").ok();
    assert!(home.games()[0].contains("1. A1 2. C2 (2. C1)"));
}

#[test]
fn a_clock_may_have_only_an_increment() {
    let home = Home::new();
    home.feed("play --plain --clock 0+50", "a1\nc1").ok();
    assert!(home.games()[0].contains("clock = \"0+50\"") && home.games()[0].contains("\"A1 C1\""));
}

#[test]
fn two_games_with_the_same_seed_and_moves_are_two_games_and_a_copy_is_not() {
    let home = Home::new();
    for name in ["one.toml", "two.toml"] {
        home.feed(&format!("play --plain --north greedy --seed 1 --save {name}"), "a1").ok();
    }
    home.write("copy.toml", home.read("one.toml"));
    for name in ["one.toml", "two.toml"] {
        home.feed(&format!("resume {name} --plain"), "resign").ok();
    }
    assert!(home.feed("resume copy.toml --plain", "resign").err.contains("has ended before"));
    let progress = fs::read_to_string(home.root().join("progress.toml")).unwrap();
    assert!(progress.contains("greedy = \"ll\""), "{progress}");
}

#[test]
fn a_seed_repeats_the_file_of_a_game_between_bots() {
    let home = Home::new();
    for name in ["one.toml", "two.toml"] {
        home.run(&format!("play --plain --south greedy --north random --seed 7 --save {name}"))
            .ok();
    }
    let moves_on = |name| home.read(name).split_once("south").map(|(_, rest)| rest.to_owned());
    assert!(
        moves_on("one.toml") == moves_on("two.toml") && !home.read("one.toml").contains("id =")
    );
}

#[test]
fn a_resumed_game_keeps_its_thinking_time_unless_it_is_given_another() {
    let home = Home::new();
    home.feed("play --plain --north best --movetime 50", "a1").ok();
    home.feed("resume --plain", "undo").ok();
    assert!(home.games()[0].contains("movetime = 50\n"));
    home.feed("resume --plain --movetime 7", "a2").ok();
    assert!(home.games()[0].contains("movetime = 7\n"));
}

#[test]
fn saving_to_the_file_that_is_resumed_still_backs_it_up() {
    let home = Home::new();
    home.write("list.txt", "A1 # my notes");
    home.feed("resume list.txt --save ./list.txt --force --plain", "c1").ok();
    assert!(
        home.read("list.txt.bak") == "A1 # my notes"
            && home.read("list.txt").contains("1. A1 {my notes} 2. C1")
    );
}

#[test]
fn half_written_files_are_swept_up_and_nothing_of_the_users_is() {
    let home = Home::new();
    fs::create_dir(home.root().join("games")).unwrap();
    let left = ["../games/.hus-saving-a1B2c3", ".hus-saving-a1B2c3"];
    let own = [".hus-backup", ".hus-saving-tips.txt", "../games/.hus-notes"];
    left.iter().chain(&own).for_each(|name| home.write(name, ""));
    home.feed("play --plain", "a1\nsave game.toml").ok();
    let exists = |name| home.path(name).exists();
    assert_eq!((left.map(exists), own.map(exists)), ([false; 2], [true; 3]));
}

#[test]
fn several_copies_of_the_program_lose_none_of_each_others_scores() {
    let home = Home::new();
    std::thread::scope(|threads| {
        for _ in 0..6 {
            threads.spawn(|| home.feed("play --plain --north greedy", "resign").ok());
        }
    });
    let progress = fs::read_to_string(home.root().join("progress.toml")).unwrap();
    assert!(progress.contains("greedy = \"llllll\""), "{progress}");
}

#[cfg(unix)]
#[test]
fn a_backup_is_as_private_as_its_original() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    home.write("list.txt", "A1 # secret");
    fs::set_permissions(home.path("list.txt"), fs::Permissions::from_mode(0o600)).unwrap();
    home.feed("resume list.txt --plain", "c1").ok();
    let mode = |name| fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["list.txt", "list.txt.bak"].map(mode), [0o600; 2]);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_named_as_one() {
    let home = Home::new();
    for link in ["game.toml", "../progress.toml"] {
        std::os::unix::fs::symlink("gone.toml", home.path(link)).unwrap();
    }
    let words = "it is a link to gone.toml, which is missing";
    home.feed("play --plain --save game.toml", "a1").refused_with(words);
    home.run("replay game.toml --print").refused_with(words);
    let ran = home.feed("play --plain --north greedy", "save game.toml\nresign");
    assert!(ran.out.contains(words) && ran.err.contains(words), "{}{}", ran.out, ran.err);
}

/// File systems that lack a feature, imitated by making system calls fail.
#[cfg(target_os = "linux")]
mod under_strace {
    use std::{fs, os::unix::fs::PermissionsExt, process::Command};

    use crate::support::{HUS, Home};

    /// Runs the program with system calls made to fail. `faults` are separated by spaces, and each
    /// is like `fsync:error=EIO`. If the program fails, the error holds its standard error.
    fn run(home: &Home, faults: &str, arguments: &str) -> Result<(), String> {
        home.write("../input", "c1\n");
        let output = Command::new("strace")
            .args(["-f", "-o", "/dev/null"])
            .args(faults.split(' ').map(|fault| format!("--inject={fault}")))
            .arg(HUS)
            .args(arguments.split(' '))
            .env("HUS_HOME", home.root())
            .current_dir(home.path(""))
            .stdin(fs::File::open(home.path("../input")).unwrap())
            .output()
            .unwrap();
        if output.status.success() {
            Ok(())
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    }

    #[test]
    #[ignore = "needs strace: run with cargo test --test it -- --ignored strace"]
    fn saving_exporting_and_hosting_need_no_sync_link_permissions_or_special_rename() {
        for error in ["EOPNOTSUPP", "EINVAL", "ENOSYS", "ENOTTY"] {
            let faults = format!("fsync,renameat2:error={error} linkat,fchmod:error=EPERM");
            let home = Home::new();
            home.write("list.txt", "A1");
            run(&home, &faults, "resume list.txt --plain").unwrap();
            assert!(home.read("list.txt").contains("C1"));
            assert_eq!(home.read("list.txt.bak"), "A1");
            run(&home, &faults, "export list.txt game.html").unwrap();
            assert!(home.read("game.html").contains("</html>"));
            assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 3);
            if cfg!(feature = "ssh") {
                run(&home, &faults, "host --plain --listen 127.0.0.1:0").unwrap();
                let key = fs::metadata(home.root().join("host_key")).unwrap();
                assert_eq!(key.permissions().mode() & 0o777, 0o600);
            }
        }
    }

    #[test]
    #[ignore = "needs strace: run with cargo test --test it -- --ignored strace"]
    fn a_sync_that_really_fails_is_reported_and_the_old_file_stays() {
        for (error, words) in [("EIO", "Input/output error"), ("ENOSPC", "No space left")] {
            let home = Home::new();
            home.write("list.txt", "A1");
            home.write("game.html", "mine");
            let fault = format!("fsync:error={error}");
            let complaint = run(&home, &fault, "export list.txt game.html --force").unwrap_err();
            assert!(complaint.contains(words), "{complaint}");
            assert_eq!(home.read("game.html"), "mine");
        }
    }
}

#[test]
fn line_by_line_a_message_starts_its_game_once_and_then_goes_on_only_in_that() {
    let home = Home::new();
    let message = r#"[Variant "hus"] [Id "00000000000000ab"] [South "Ana"] [North "Ben"] 1. A1"#;
    home.feed("play --plain", format!("{message}\nc1")).ok();
    let answer = format!("{message} 2. C1 3. A2");
    assert!(home.feed("play --plain", &answer).ok().contains("That is another game"));
    let out = home.feed("resume --plain", format!("{answer}\nresign")).ok();
    assert!(out.ends_with("[Ending \"resignation\"] 1. A1 2. C1 3. A2 1-0\n"), "{out}");
    let [game] = &home.games()[..] else { panic!("{:?}", home.games()) };
    assert!(game.contains("south = \"Ana\"") && game.contains("\"A1 C1 A2\""), "{game}");
}
