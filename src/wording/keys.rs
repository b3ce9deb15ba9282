//! The labels that say what each action does, in the footer and the action list.

#[derive(Clone, Copy)]
pub struct Label {
    pub name: &'static str,
    /// Shown beside the name in the action list, where a search also finds its words.
    pub about: &'static str,
}

const fn label(name: &'static str, about: &'static str) -> Label {
    Label { name, about }
}

/// A label for a plain use of Enter or the arrows, which is in the footer but not in the action list.
const fn short(name: &'static str) -> Label {
    label(name, "")
}

pub const ACCEPT: Label = label("accept the win", "The bot resigns, and the game is yours");
pub const ADD_STONE: Label = label("add a stone", "One more in the hole under the cursor");
pub const AGAIN: Label = label("show the move again", "Sow the last move once more");
pub const AGREE: Label = label("agree", "Accept your friend's offer");
pub const ANALYSIS: Label = label("analysis", "The engine's chances for every move");
pub const ANSWER: Label = short("answer");
pub const ASK_FOR_HINTS: Label = label("ask for hints", "Hints for both, if your friend agrees");
pub const ASK_TO_PAUSE: Label = label("ask to pause", "Stop the clock, if your friend agrees");
pub const ASK_TO_TAKE_BACK: Label = label("take back", "Undo your move, if your friend agrees");
pub const AUTOPLAY: Label = label("autoplay", "Replay the game by itself from here");
pub const BACK: Label = label("back", "Leave this screen");
pub const BACK_SAVED: Label = label("back", "Leave the game, which is saved");
pub const BEGIN: Label = short("begin");
pub const BEST_PLAY: Label = label("proofs and scores", "In the analysis, in place of the chances");
pub const BETTER_LINE: Label = short("the better move");
pub const BRING_BACK: Label = label("bring back", "Undo the deleting of a game");
pub const BY_MOVE: Label = short("step");
pub const CANCEL: Label = short("cancel");
pub const CHANGE: Label = short("change");
pub const CHOOSE: Label = short("choose");
pub const CLAIM: Label = label("claim the win", "Your friend stayed away, and forfeits");
pub const COPY: Label = label("copy as text", "To the clipboard, to send in a chat");
pub const COPY_GAME: Label = short("copy the game");
pub const COPY_LINE: Label = label("copy the line", "To the clipboard, to send in a chat");
pub const COPY_POSITION: Label = short("copy the position");
pub const CTRL_C_LEAVES: Label = short("Ctrl-C leaves");
pub const DECLINE: Label = label("decline", "Refuse your friend's offer");
pub const DELETE_FOR_GOOD: Label = label("delete for good", "Remove this game's file");
pub const DELETE_GAME: Label = label("delete", "Move this game to the deleted games");
pub const DELETE_LINE: Label = label("delete", "Remove this side line from here on");
pub const DELETED_GAMES: Label = label("deleted games", "See them, and bring one back");
pub const DONE: Label = short("done");
pub const EMPTY_BOARD: Label = label("clear the board", "Empty every hole");
pub const END: Label = label("go to the end", "The last move of this line");
pub const EXPLORE: Label = short("explore");
pub const FIRST_LESSON: Label = short("first lesson");
pub const FLIP: Label = label("turn the board round", "Flip it, to see it from the other side");
pub const FOLLOW_LINE: Label =
    label("follow the best line", "Add the analysis's moves as a side line");
pub const FOR_THE_GUEST: Label = short("for your friend");
pub const FOR_WATCHERS: Label = short("for watchers");
pub const FORMAT: Label = short("kind of file");
pub const GIVE_UP: Label = label("give up", "Resign this game");
pub const GO_ON: Label = label("go on", "Start the clock or the bots again");
pub const HIDE_REVIEW: Label = label("hide the review", "Replay the game without the coach");
pub const HINT: Label = label("hint", "What to look for, then where, then the move");
pub const HINT_OFF_THE_LADDER: Label = label("hint (unrated)", "Help, but the game will not count");
pub const HINT_MOVE: Label = label("the move", "The last step of the hint");
pub const HINT_WHERE: Label = label("where", "The next step of the hint");
pub const INVITATION: Label = label("invitation", "The line to send to a friend or watchers");
pub const INVITE: Label = short("invite");
pub const KEY_MOMENTS: Label = short("key moments");
pub const LEAVE: Label = label("leave", "Quit, and disconnect from this game");
pub const LEGEND: Label = label("marks on the board", "What the signs and colours mean");
pub const LESSON: Label = label("lesson", "Take the lesson about this, and come back");
pub const LONGER_ROWS: Label = label("longer rows", "Two more holes in each row");
pub const MAIN_MOMENT: Label = label("main moment", "Go to the move that teaches the most");
pub const MARK: Label = label("mark the move", "As ! ? !! ?? !? or ?!, in turn");
pub const MORE: Label = short("more");
pub const NEW_SERIES: Label = label("new series", "A rematch, with a fresh score");
pub const NEXT_GAME: Label = label("next game", "Play again, with the sides changed");
pub const NEXT_LAP: Label = label("next lap", "Step through the move, lap by lap");
pub const NEXT_STEP: Label = short("go on");
pub const NEXT_PUZZLE: Label = label("next puzzle", "Go on, or skip this one");
pub const NOTE: Label = label("note", "Write a comment on this move");
pub const NOTES_AND_LINES: Label = short("notes, side lines");
pub const OFFER_DRAW: Label = label("offer a draw", "End the game level, if both agree");
pub const OPEN: Label = short("open");
pub const OPPONENT: Label = short("opponent");
pub const OTHER_LINE: Label = short("other move");
pub const OTHER_RULES: Label = label("rules that fit", "Read the moves under other rules");
pub const PAUSE: Label = label("pause", "Stop the clock, the bots or the autoplay");
pub const PLAY: Label = short("play");
pub const PLAY_ON: Label = label("play on from here", "A new game from this position");
pub const PREVIEW: Label = label("preview", "Show or hide what each move would do");
pub const PREVIOUS_LAP: Label = label("previous lap", "At first, the board after the whole move");
pub const PREVIOUS_PUZZLE: Label = label("previous puzzle", "Go back to the one before");
pub const PROMOTE: Label = label("promote", "Make this side line the main line");
pub const QUIT: Label = label("quit", "Exit the program. Every move is saved");
pub const RECENT_NAMES: Label = short("recent names");
pub const REDO: Label = label("redo", "Bring back what was undone");
pub const REMATCH: Label = label("rematch", "Play again, with the sides changed");
pub const REMOVE_STONE: Label = label("remove a stone", "One fewer in the hole under the cursor");
pub const RESUME: Label = short("resume");
pub const REVIEW: Label = label("review", "Replay the game, and see where it turned");
pub const RULES: Label = label("rules", "How to play, and about the game");
pub const SAVE: Label = short("save");
pub const SCROLL: Label = short("scroll");
pub const SEARCH: Label = label("search", "Find a game by name, board or result");
pub const SEND: Label = label("send", "Save or export as a file or a web page");
pub const SETTINGS: Label = label("settings", "Colours, speed, the mouse and hints");
pub const SET_UP: Label = short("set up");
pub const SHORTER_ROWS: Label = label("shorter rows", "Two fewer holes in each row");
pub const SHOW_ALL: Label = label("show all", "End the search");
pub const SHOW_ME: Label = label("show me", "A hint: the best move");
pub const SIT_DOWN: Label = short("join the game");
pub const SOW: Label = short("sow");
pub const START: Label = short("start");
pub const START_CLOCK: Label = short("start your clock");
pub const START_OF_GAME: Label = label("go to the start", "The position before the first move");
pub const STOP_AUTOPLAY: Label = label("stop", "End the autoplay");
pub const STOP_HOSTING: Label = label("stop hosting", "Leave the game, which is saved");
pub const STOP_TRYING: Label = label("stop trying", "Go back to stepping through the moves");
pub const STOP_WAITING: Label = label("stop waiting", "Leave without a game");
pub const TEN_BACK: Label = label("ten moves back", "Jump towards the start");
pub const TEN_ON: Label = label("ten moves on", "Jump towards the end");
pub const THREATS: Label = label("threats", "Show or hide what each move gives up");
pub const TITLE: Label = label("give a title", "Name or rename this game");
pub const TO_THE_GAME: Label = label("to the game", "Go back to the game's own moves");
pub const TRY_AGAIN: Label = short("try again");
pub const TRY_ANOTHER: Label = label("try another", "Look for a better move in its place");
pub const TRY_A_MOVE: Label = label("try a move", "Play another move, as a side line");
pub const UNDO: Label = label("undo", "Take the last move back");
pub const UNDO_CHANGE: Label = label("undo", "Take your last change back");
pub const USUAL_START: Label = label("the usual start", "Put every stone back in its place");
pub const WHO_MOVES: Label = label("change who moves", "Give the turn to the other side");
pub const WHY: Label = label("why", "Play out the two moves, and compare them");
pub const WITHDRAW: Label = label("withdraw", "Take your offer back");
