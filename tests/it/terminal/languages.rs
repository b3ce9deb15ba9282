//! Which language a terminal gets.

use std::fs;

use super::pty::{Pty, command};
use crate::support::{HUS, Home};

fn start(home: &Home, arguments: &str, variables: &[(&str, &str)]) -> Pty {
    let mut command = command(HUS, &home.root(), arguments);
    command.env_remove("LC_MESSAGES");
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Pty::start(command)
}

#[test]
fn the_flag_overrules_the_setting_which_overrules_the_system() {
    let (home, german) = (Home::new(), [("LANG", "de_DE.UTF-8")]);
    start(&home, "", &german).expect("Neue Partie");
    start(&home, "", &[("LANG", "fr_FR.UTF-8")]).expect("New game");
    start(&home, "", &[("LANG", "en_NA.UTF-8"), ("LANGUAGE", "naq:af")]).expect("Nuwe spel");
    start(&home, "", &[german[0], ("LC_ALL", "C"), ("LANGUAGE", "de")]).expect("New game");

    start(&home, "play --plain", &german).expect("Süd").press("language af\r").expect("Afrikaans");
    start(&home, "play --plain", &german).expect("Suid");
    start(&home, "", &german).expect("Nuwe spel");
    start(&home, "--language en", &german).expect("New game");
}

#[test]
fn the_settings_file_may_give_a_language_by_its_name() {
    let home = Home::new();
    fs::write(home.root().join("settings.toml"), "language = 'Deutsch'").unwrap();
    start(&home, "", &[("LANG", "C.UTF-8")]).expect("Neue Partie");
}

#[test]
fn the_screen_tells_of_a_broken_or_missing_file() {
    let home = Home::new();
    fs::write(home.root().join("settings.toml"), "language = 'naq'").unwrap();
    start(&home, "", &[("LANG", "C.UTF-8")]).expect("New game").expect("no language \"naq\"");

    fs::create_dir(home.root().join("languages")).unwrap();
    fs::write(home.root().join("languages/naq.ftl"), "menu_learn = Mine\nmenu_lern = x").unwrap();
    start(&home, "", &[("LANG", "C.UTF-8")]).expect("Mine").expect("menu_lern");
}
