//! Checks proofs that a side wins ǁHūs or Owela.
//!
//! It uses nothing but the standard library, and has its own copy of the rules, which moves one
//! stone at a time. [`check_top_tree`] checks a proof file down to its jobs, and [`check_win`] checks
//! one job, or a whole proof that was found in one run.
//!
//! Both establish that the winner can force the end of the game in a bounded number of moves. The
//! quickest such win never returns to a position, so the draw by repetition cannot prevent it.

use std::{
    collections::{HashMap, HashSet},
    fmt,
    str::FromStr,
};

/// A longer line of play is rejected, so that a bad proof cannot overflow the stack.
pub const LONGEST_LINE: usize = 1000;
/// With at most this many stones on the board, no hole or hand can overflow.
pub const MOST_STONES: usize = 255;
/// A won position is remembered if checking it took this many positions or more.
const WORTH_REMEMBERING: u64 = 1000;

/// A row, from 0 for A to 3 for D, and a column, from 0 at the left.
pub type Hole = (usize, usize);
/// What is wrong with a proof, in words.
pub type Flaw = String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub single_hole_capture: bool,
    pub lift_with_capture: bool,
    pub clockwise: bool,
    pub lap_limit: u32,
    /// The number of moves, from the first position checked, in which nothing is captured.
    pub truce: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The stones in each hole, by row and then column. South owns rows 0 and 1.
    stones: [[u8; 32]; 4],
    columns: usize,
    pub south_to_move: bool,
}

impl Position {
    /// Every outer hole has two stones, and so do `filled` inner holes at their owner's right.
    fn start(columns: usize, filled: usize) -> Position {
        let mut stones = [[0; 32]; 4];
        stones[3][..columns].fill(2);
        stones[2][..filled].fill(2);
        stones[1][columns - filled..columns].fill(2);
        stones[0][..columns].fill(2);
        Position { stones, columns, south_to_move: true }
    }

    /// The mover may play any of its holes that holds two stones or more. With none, it has lost.
    fn is_legal(&self, (row, column): Hole) -> bool {
        let own_rows = if self.south_to_move { 0..2 } else { 2..4 };
        own_rows.contains(&row) && column < self.columns && self.stones[row][column] >= 2
    }

    fn legal_moves(&self) -> impl Iterator<Item = Hole> {
        let own_rows = if self.south_to_move { 0..2 } else { 2..4 };
        let holes = own_rows.flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        holes.filter(|&hole| self.is_legal(hole))
    }

    /// Returns the position after a legal move, which is made `moves_made` moves into the check.
    pub fn after(mut self, rules: &Rules, (mut row, mut column): Hole, moves_made: usize) -> Self {
        let (inner, outer) = if self.south_to_move { (2, 3) } else { (1, 0) };
        let stones = &mut self.stones;
        let mut hand = std::mem::take(&mut stones[row][column]);
        for lap in 1.. {
            for _ in 0..hand {
                // Anticlockwise, sowing goes right along rows A and C, and left along B and D.
                let goes_right = (row % 2 == 0) != rules.clockwise;
                if goes_right && column + 1 < self.columns {
                    column += 1;
                } else if !goes_right && column > 0 {
                    column -= 1;
                } else {
                    row = [1, 0, 3, 2][row];
                }
                stones[row][column] += 1;
            }
            if stones[row][column] == 1 || lap == rules.lap_limit {
                break;
            }
            let captures = (row == 1 || row == 2)
                && moves_made >= rules.truce
                && stones[inner][column] > 0
                && (stones[outer][column] > 0 || rules.single_hole_capture);
            hand = 0;
            if captures {
                hand += std::mem::take(&mut stones[inner][column]);
                hand += std::mem::take(&mut stones[outer][column]);
            }
            if !captures || rules.lift_with_capture {
                hand += std::mem::take(&mut stones[row][column]);
            }
        }
        Position { south_to_move: !self.south_to_move, ..self }
    }
}

/// A claim that a side wins from `start`, without reaching a position in `drawn`.
pub struct Claim<'a> {
    pub rules: Rules,
    pub start: Position,
    pub south_wins: bool,
    /// The positions that arose twice before `start`, so that a third time would draw the game.
    pub drawn: &'a [Position],
}

/// Checks `claim` by playing the move of `strategy` at each of the winner's turns, and every legal
/// move at the loser's, until the loser has none. Returns the number of positions checked.
///
/// `strategy` is given the moves made since the start, and is not trusted.
pub fn check_win(
    claim: &Claim,
    strategy: &mut dyn FnMut(&[Hole]) -> Option<Hole>,
) -> Result<u64, Flaw> {
    let avoided = claim.drawn.to_vec();
    Playout { claim, strategy, moves: Vec::new(), avoided, won: HashSet::new() }.check(claim.start)
}

struct Playout<'a> {
    claim: &'a Claim<'a>,
    strategy: &'a mut dyn FnMut(&[Hole]) -> Option<Hole>,
    moves: Vec<Hole>,
    /// The drawn positions, and those that this line of play passed during a truce. The quickest win
    /// could return to one of the latter, because more of the truce has passed the second time.
    avoided: Vec<Position>,
    /// Positions after any truce that have passed the check.
    won: HashSet<Position>,
}

impl Playout<'_> {
    fn check(&mut self, position: Position) -> Result<u64, Flaw> {
        if self.moves.len() > LONGEST_LINE || self.avoided.contains(&position) {
            return Err(format!("play repeats itself or goes on too long, at {position}"));
        }
        if self.moves.len() < self.claim.rules.truce {
            self.avoided.push(position);
            let checked = self.check_moves(position)?;
            self.avoided.pop();
            // What was won on this line may pass through the positions that the next must avoid.
            self.won.clear();
            return Ok(checked);
        }
        let is_winners_turn = position.south_to_move == self.claim.south_wins;
        if is_winners_turn && self.won.contains(&position) {
            return Ok(0);
        }
        let checked = self.check_moves(position)?;
        if is_winners_turn && checked >= WORTH_REMEMBERING {
            self.won.insert(position);
        }
        Ok(checked)
    }

    fn check_moves(&mut self, position: Position) -> Result<u64, Flaw> {
        if position.south_to_move != self.claim.south_wins {
            return position.legal_moves().map(|hole| self.follow(position, hole)).sum();
        }
        match (self.strategy)(&self.moves) {
            Some(hole) if position.is_legal(hole) => self.follow(position, hole),
            _ => Err(format!("the proof gives no winning move in {position}")),
        }
    }

    fn follow(&mut self, position: Position, hole: Hole) -> Result<u64, Flaw> {
        let after = position.after(&self.claim.rules, hole, self.moves.len());
        self.moves.push(hole);
        let checked = self.check(after)?;
        self.moves.pop();
        Ok(1 + checked)
    }
}

/// What a proof file shows: that the winner wins from `start`, if it wins every job.
pub struct TopTree {
    pub rules: Rules,
    pub start: Position,
    pub south_wins: bool,
    pub lines: HashMap<Position, Line>,
}

/// One line of a proof file, apart from its position.
#[derive(Clone, Copy)]
pub struct Line {
    /// The line's number in the file, from 1.
    pub number: usize,
    pub hole: Hole,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Every reply to the move leads to another line.
    Split,
    /// A job of this many nodes is said to have proved the rest. Only [`check_win`] confirms that.
    Proved(u64),
    Open,
}

/// Checks that every game from the start reaches a job of the file `text`, or is won before that.
/// The rules are those of ǁHūs, except where a comment such as `# lap_limit = 500` gives another.
pub fn check_top_tree(text: &str) -> Result<TopTree, Flaw> {
    let (mut lines, mut stated, mut first) = (HashMap::new(), HashMap::new(), None);
    for (number, line) in (1..).zip(text.lines()) {
        if let Some((key, value)) = line.strip_prefix('#').and_then(|rest| rest.split_once('=')) {
            if stated.insert(key.trim(), value.trim()).is_some() {
                return Err(format!("line {number} states a rule for the second time"));
            }
        } else if !line.starts_with('#') && !line.trim().is_empty() {
            let (position, line) =
                read_line(number, line).map_err(|why| format!("line {number} {why}"))?;
            if position.south_to_move != first.get_or_insert(position).south_to_move {
                return Err(format!("line {number} has the loser to move"));
            }
            if let Some(other) = lines.insert(position, line) {
                return Err(format!("lines {} and {number} have the same position", other.number));
            }
        }
    }
    let Position { columns, south_to_move: south_wins, .. } = first.ok_or("it has no position")?;
    let (rules, start) = read_rules(stated, columns)?;

    let tree = TopTree { rules, start, south_wins, lines };
    let mut covered = HashSet::new();
    tree.cover(tree.start, &mut Vec::new(), &mut covered)?;
    let unused = tree.lines.iter().filter(|(position, _)| !covered.contains(position));
    match unused.map(|(_, line)| line.number).min() {
        Some(number) => Err(format!("no game reaches line {number}")),
        None => Ok(tree),
    }
}

impl TopTree {
    /// Checks that every game from `position` reaches a job. `path` holds the numbers of the lines
    /// that led here, and `covered` the positions that have passed this check.
    fn cover(
        &self,
        position: Position,
        path: &mut Vec<usize>,
        covered: &mut HashSet<Position>,
    ) -> Result<(), Flaw> {
        if position.south_to_move != self.south_wins {
            let mut replies = position.legal_moves().map(|h| position.after(&self.rules, h, 0));
            return replies.try_for_each(|reply| self.cover(reply, path, covered));
        }
        let line = self.lines.get(&position).ok_or_else(|| match path.last() {
            Some(number) => {
                format!("a reply to line {number} leads to {position}, which is missing")
            }
            None => format!("the game can begin with {position}, which is missing"),
        })?;
        if path.contains(&line.number) || 2 * path.len() > LONGEST_LINE {
            return Err(format!("play returns to line {}, or goes on too long", line.number));
        }
        if line.status == Status::Split && !covered.contains(&position) {
            path.push(line.number);
            self.cover(position.after(&self.rules, line.hole, 0), path, covered)?;
            path.pop();
        }
        covered.insert(position);
        Ok(())
    }
}

fn read_line(number: usize, line: &str) -> Result<(Position, Line), &'static str> {
    let [position, hole, status] = Vec::from_iter(line.trim().split('\t'))[..] else {
        return Err("does not have three columns with tabs between");
    };
    let position: Position = position.parse().or(Err("does not begin with a position"))?;
    let is_named = |&(row, column): &Hole| hole == format!("{}{}", &"ABCD"[row..=row], column + 1);
    let hole = position.legal_moves().find(is_named).ok_or("does not have a legal move")?;
    let status = match status {
        "-" => Status::Split,
        "open" => Status::Open,
        nodes => Status::Proved(nodes.parse().or(Err("does not end with -, open or a number"))?),
    };
    Ok((position, Line { number, hole, status }))
}

/// Returns the rules and the starting position, from the keys and values that a file has `stated`.
fn read_rules(mut stated: HashMap<&str, &str>, columns: usize) -> Result<(Rules, Position), Flaw> {
    fn take<T: FromStr>(stated: &mut HashMap<&str, &str>, key: &str, usual: T) -> Result<T, Flaw> {
        let value = stated.remove(key).map_or(Ok(usual), str::parse);
        value.map_err(|_| format!("the value of {key} is not valid"))
    }
    // The variant is only a name here. What it means must be stated by the other keys.
    stated.remove("variant");
    let direction = stated.remove("direction").unwrap_or("anticlockwise");
    let filled = take(&mut stated, "filled_inner_holes", columns / 2)?;
    let rules = Rules {
        single_hole_capture: take(&mut stated, "single_hole_capture", true)?,
        lift_with_capture: take(&mut stated, "lift_with_capture", false)?,
        clockwise: direction == "clockwise",
        lap_limit: take(&mut stated, "lap_limit", 1000)?,
        truce: take(&mut stated, "truce", 0)?,
    };
    // A truce is out of range, because the positions have no count of moves to say when it ends.
    let is_in_range = take(&mut stated, "holes", columns)? == columns
        && (rules.clockwise || direction == "anticlockwise")
        && (filled <= columns && 4 * (columns + filled) <= MOST_STONES)
        && (1..=100_000).contains(&rules.lap_limit)
        && rules.truce == 0;
    match stated.keys().min() {
        Some(key) => Err(format!("a comment with = in it must state a rule, and {key:?} is none")),
        None if is_in_range => Ok((rules, Position::start(columns, filled))),
        None => Err("its rules have a truce, or a value that is out of range".into()),
    }
}

/// Reads rows D to A and the side to move, like `2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s`.
impl FromStr for Position {
    type Err = ();

    fn from_str(text: &str) -> Result<Position, ()> {
        let (rows, side @ ("s" | "n")) = text.split_once(' ').ok_or(())? else { return Err(()) };
        let read_row = |row: &str| row.split(',').map(|count| count.parse().ok()).collect();
        let rows: Vec<Vec<u8>> = rows.rsplit('/').map(read_row).collect::<Option<_>>().ok_or(())?;
        let (columns, mut stones) = (rows[0].len(), [[0; 32]; 4]);
        let total: usize = rows.iter().flatten().map(|&count| usize::from(count)).sum();
        let is_even = rows.iter().all(|row| row.len() == columns);
        if rows.len() != 4 || !is_even || columns > 32 || total > MOST_STONES {
            return Err(());
        }
        for (stones, row) in stones.iter_mut().zip(rows) {
            stones[..columns].copy_from_slice(&row);
        }
        Ok(Position { stones, columns, south_to_move: side == "s" })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |row: &[u8; 32]| Vec::from_iter(row[..self.columns].iter().map(u8::to_string));
        let rows = Vec::from_iter(self.stones.iter().rev().map(|stones| row(stones).join(",")));
        write!(f, "{} {}", rows.join("/"), if self.south_to_move { "s" } else { "n" })
    }
}

#[cfg(test)]
mod tests;
