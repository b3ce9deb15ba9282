//! `hus proof`: making a proof in jobs, and the checker's verdict on sound and damaged files.

use std::io::{BufRead, BufReader};

use hus_engine::proof::{book, top_tree::TopTree};

use crate::support::Home;

const HUS_10: &str = include_str!("../../proofs/hus-10.tsv");
const HUS_12: &str = include_str!("../../proofs/hus-12.tsv");

/// Returns a home with the file `p.tsv`, a finished proof of ǁHūs 4×8 in small jobs.
fn with_a_proof() -> Home {
    let home = Home::new();
    home.run("proof start p.tsv --winner north").ok();
    assert!(
        home.run("proof run p.tsv --nodes 30000").ok().contains("4×8: Finished. North wins, if")
    );
    home
}

fn is_proved(line: &str) -> bool {
    nodes(line).is_some()
}

fn nodes(line: &str) -> Option<u64> {
    line.split('\t').nth(2)?.parse().ok()
}

#[test]
fn the_proofs_in_the_repository_pass_and_their_small_jobs_repeat() {
    let home = Home::new();
    for (text, claim) in
        [(HUS_10, "ǁHūs 4×10: Finished. North wins"), (HUS_12, "ǁHūs 4×12: Finished. South wins")]
    {
        home.write("p.tsv", text);
        let is_small = |line| nodes(line).is_some_and(|nodes| (10_000..100_000).contains(&nodes));
        let small = (1..).zip(text.lines()).filter(|&(_, line)| is_small(line)).take(3);
        let jobs = String::from_iter(small.map(|(number, _)| format!(" --job {number}")));
        let out = home.run(&format!("proof check p.tsv{jobs}")).ok();
        assert!(out.contains(claim) && out.contains("and 3 of the proved jobs"), "{out}");
        // The estimates use `exp` and `powf`, which another system may round differently.
        if cfg!(target_os = "linux") {
            assert_eq!(out.matches("nodes, as listed").count(), 3, "the prover has changed: {out}");
        }
    }
}

#[test]
fn the_book_of_twelve_holes_is_that_of_its_proof_and_an_unfinished_proof_has_none() {
    let (tree, _) = TopTree::read(HUS_12).unwrap();
    let shipped = include_bytes!("../../crates/engine/assets/books/hus-12.bin");
    assert!(book::of_top_tree(&tree).unwrap() == shipped);
    assert_eq!(book::winner(tree.rules()), Some(tree.winner()));
    assert_eq!(book::of_top_tree(&TopTree::new(*tree.rules(), tree.winner()).unwrap()), None);
}

#[test]
fn listed_jobs_run_as_plain_commands_and_their_results_are_merged() {
    let home = Home::new();
    home.run("--direction clockwise proof start p.tsv --winner south --lift-with-capture true")
        .ok();
    // A job must not take its rules from the machine that runs it.
    home.write("rules.toml", "variant = 'owela'");
    let mut results = String::new();
    for _ in 0..50 {
        let jobs = home.run("proof jobs p.tsv --nodes 20000").ok();
        if jobs.is_empty() {
            break;
        }
        results =
            jobs.lines().map(|job| home.run(job.strip_prefix("hus ").unwrap()).ok()).collect();
        home.feed("proof merge p.tsv", &results).ok();
    }
    let out = home.run("proof check p.tsv --all").ok();
    assert!(
        out.contains("South wins. Played with own stones lifted")
            && out.contains("every proved job")
    );
    let finished = home.read("p.tsv");
    assert!(finished.contains("\t-\n"));
    assert!(home.feed("proof merge p.tsv", &results).ok().contains("Results merged: 0."));
    assert_eq!(home.read("p.tsv"), finished);
}

#[test]
fn a_run_that_is_killed_keeps_its_finished_jobs_and_goes_on_to_the_same_proof() {
    let home = Home::new();
    home.run("proof start p.tsv --winner north").ok();
    let mut run = home.command("proof run p.tsv --nodes 30000").spawn().unwrap();
    let mut log = BufReader::new(run.stderr.take().unwrap()).lines();
    assert!(log.nth(4).is_some());
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(home.read("p.tsv").lines().any(is_proved));
    home.run("proof run p.tsv --nodes 30000").ok();
    assert_eq!(home.read("p.tsv"), with_a_proof().read("p.tsv"));
}

#[test]
fn results_before_a_bad_line_are_kept() {
    let home = Home::new();
    home.run("proof start p.tsv --winner north").ok();
    let jobs = home.run("proof jobs p.tsv").ok();
    let result = home.run(&jobs.lines().last().unwrap()["hus ".len()..]).ok();
    home.feed("proof merge p.tsv", result.trim_end()).refused_with("cut short");
    assert!(!home.read("p.tsv").lines().any(is_proved));
    home.feed("proof merge p.tsv", format!("{result}\nKilled\n"))
        .refused_with("line 11 of the results");
    assert!(home.read("p.tsv").contains(result.lines().last().unwrap()));
}

#[test]
fn results_under_other_rules_are_refused() {
    let home = Home::new();
    home.run("proof start p.tsv --winner south").ok();
    let (before, start) = (home.read("p.tsv"), hus::rules::Position::start(&Default::default()));
    let result = home.run(&format!("proof job '{start}' --direction clockwise")).ok();
    assert!(result.lines().any(is_proved));
    home.feed("proof merge p.tsv", result).refused_with("its direction is \"clockwise\"");
    assert_eq!(home.read("p.tsv"), before);
}

#[test]
fn one_copy_of_a_proof_is_merged_into_another_even_if_a_line_says_that_there_is_no_win() {
    let home = with_a_proof();
    let proof = home.read("p.tsv");
    home.run("proof start q.tsv --winner north").ok();
    let open = home.read("q.tsv").lines().last().unwrap().replace("open", "failed");
    let results = format!("\u{feff}{open}\r\n{proof}");
    home.feed("proof merge q.tsv", results).refused_with("North does not seem to win");
    assert!(home.read("q.tsv").lines().any(is_proved));
    home.feed("proof merge q.tsv", &proof).ok();
    assert_eq!(home.read("q.tsv"), proof);
}

#[test]
fn a_damaged_top_tree_is_rejected() {
    let home = with_a_proof();
    let proof = home.read("p.tsv");
    let rejects = |text: &str, why: &str| {
        assert_ne!(text, proof);
        assert!(hus_checker::check_top_tree(text).err().unwrap().contains(why), "{why}");
        home.write("p.tsv", text);
        home.run("proof check p.tsv").refused_with(why);
    };
    let lines = Vec::from_iter(proof.lines().filter(|line| !line.starts_with('#')));
    for line in &lines {
        let without = proof.replace(&format!("{line}\n"), "");
        assert!(hus_checker::check_top_tree(&without).err().unwrap().contains("missing"), "{line}");
    }
    let split = *lines.iter().find(|line| line.ends_with('-')).unwrap();
    let job = *lines.iter().max_by_key(|line| nodes(line)).unwrap();
    let (position, hole) = (job.split('\t').next().unwrap(), job.split('\t').nth(1).unwrap());
    for (from, to, why) in [
        (split, &split.replace('-', "12345")[..], "no game reaches"),
        (job, &format!("{position}\t{hole}\t-"), "missing"),
        (job, &format!("{position}\tA1\t5"), "a legal move"),
        (job, &format!("{position}\tC9\t5"), "a legal move"),
        (job, &format!("{position}\t{hole}\tyes"), "or a number"),
        (job, &format!("{job}\n{job}"), "the same position"),
        (job, &format!("1{job}"), "missing"),
        (job, &format!("{job}\n2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s\tA1\t5"), "the loser to move"),
        ("lift_with_capture = false", "lift_with_capture = true", "missing"),
        ("single_hole_capture = true", "single_hole_capture = maybe", "not valid"),
        ("anticlockwise", "clockwise", "missing"),
        ("filled_inner_holes = 4", "filled_inner_holes = 9", "out of range"),
        ("truce = 0", "truce = 2", "a truce"),
        ("# lift_with_capture = false", "#lift_with_capture=true", "missing"),
        ("lift_with_capture", "lift with capture", "must state a rule"),
        ("# truce", "# lap_limit = 500\n# truce", "the second time"),
        ("anticlockwise", "Clockwise", "out of range"),
        ("holes = 8", "holes = 10", "out of range"),
        (job, &job.replace('\t', " "), "three columns"),
        (position, &format!("{position} 12"), "begin with a position"),
    ] {
        rejects(&proof.replace(from, to), why);
    }
    rejects("# nothing\n", "no position");
}

#[test]
fn a_job_that_does_not_win_is_rejected_when_it_is_checked() {
    let home = Home::new();
    let start = "2,2,2,2,2,2/2,2,2,0,0,0/0,0,0,2,2,2/2,2,2,2,2,2 s";
    home.write("p.tsv", format!("{start}\tB4\t1000\n"));
    assert!(home.run("proof check p.tsv --job 1").ok().contains("ǁHūs 4×6: South wins."));
    home.run("proof check p.tsv --job 2").refused_with("line 2 is not a proved job");
    home.write("p.tsv", format!("{start}\tA1\t1000\n"));
    assert!(home.run("proof check p.tsv").ok().contains("if the jobs hold"));
    home.run("proof check p.tsv --all").refused_with("line 1 was not confirmed");
}

#[test]
fn a_file_reads_the_same_as_editors_save_it() {
    let home = with_a_proof();
    let (proof, expected) = (home.read("p.tsv"), home.run("proof check p.tsv").ok());
    let utf_16 = format!("\u{feff}{proof}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let quoted =
        proof.lines().map(|line| format!("\"{}\"\n", line.replace('\t', "\"\t\""))).collect();
    let texts =
        [format!("\u{feff}{}", proof.replace('\n', "\r\n")), proof.replace('\n', "\t\n\n"), quoted];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        home.write("p.tsv", bytes);
        assert_eq!(home.run("proof check p.tsv").ok(), expected);
    }
}

#[test]
fn a_proof_is_not_begun_over_a_file_or_with_a_truce() {
    let home = Home::new();
    home.write("p.tsv", "mine");
    home.run("proof start p.tsv --winner south").refused_with("exists");
    home.run("proof run p.tsv").refused_with("not a valid proof");
    assert_eq!(home.read("p.tsv"), "mine");
    home.run("proof start q.tsv --winner south --variant tournament").refused_with("truce");
    let full = "--holes 32 --filled-inner-holes 32";
    home.run(&format!("proof start q.tsv --winner south {full}")).refused_with("too many stones");
}
