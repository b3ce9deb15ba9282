use crate::{
    record::Record,
    rules::Rules,
    sitting::Sitting,
    store::{Home, saving::Autosave, settings::Settings},
};
pub enum Opening {
    Menu,
    Lessons,
    Puzzles,
    Game(Box<(Sitting, Autosave)>),
    Replay { record: Box<Record>, fault: Option<String>, review: bool },
}
pub struct Launch {
    pub home: Home,
    pub settings: Settings,
    pub problem: Option<String>,
    pub rules: Rules,
    pub opening: Opening,
}
pub fn run(_: Launch) -> anyhow::Result<()> {
    todo!()
}
