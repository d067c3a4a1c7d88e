//! What is asked before work could be lost.

use ecotone_workbench::{Editor, Question};
use egui::{Context, Frame, Modal, Ui};

use crate::widgets::counted;

pub fn show(ctx: &Context, editor: &mut Editor) {
    let Some(bench) = &mut editor.bench else { return };
    let Some(question) = bench.question.clone() else { return };
    let (title, text, answers): (_, _, &[&str]) = match &question {
        Question::Leave(_) => (
            "Save your changes?",
            "The pack has changes that are not saved.".into(),
            &["Save", "Don't save", "Cancel"],
        ),
        Question::Conflict(files) => {
            let files: String = files.iter().map(|file| format!("\n{}", file.display())).collect();
            (
                "Changed on disk",
                format!(
                    "Another program has changed what you have changed here too:\n{files}\n\nTaking the disk's version can be undone."
                ),
                &["Take the disk's version", "Overwrite it with mine", "Decide later"],
            )
        }
        Question::Recover => (
            "Recover unsaved work?",
            "The editor ended before your last changes to this pack were saved.".into(),
            &["Recover", "Discard"],
        ),
        Question::Regrow(_, strokes) => (
            "This zone is sculpted",
            format!(
                "Its {} may not fit the new ground. You can discard the sculpting, or have it done again in the same places.",
                counted(*strokes, "stroke")
            ),
            &["Discard the sculpting", "Keep the sculpting", "Cancel"],
        ),
    };
    let modal = Modal::new("question".into())
        .frame(Frame::popup(&ctx.global_style()).inner_margin(18))
        .show(ctx, |ui| ask(ui, title, &text, answers));
    let is_put_off = modal.should_close() && question != Question::Recover;
    let Some(answer) = modal.inner.or(is_put_off.then_some(2)) else { return };
    match (question, answer) {
        (Question::Leave(leaving), 0) => editor.save_and_leave(leaving),
        (Question::Leave(leaving), 1) => editor.discard_and_leave(leaving),
        (Question::Conflict(_), 0) => bench.take_disk(),
        (Question::Conflict(_), 1) => bench.save_over(),
        (Question::Recover, 0) => bench.recover(),
        (Question::Recover, _) => bench.forget_unsaved(),
        (Question::Regrow(regrowth, _), 0 | 1) => bench.regrow_now(&regrowth, answer == 1),
        _ => bench.put_off(),
    }
}

fn ask(ui: &mut Ui, title: &str, text: &str, answers: &[&str]) -> Option<usize> {
    ui.set_width(440.0);
    ui.heading(title);
    ui.add_space(6.0);
    ui.label(text);
    ui.add_space(12.0);
    let clicked =
        |ui: &mut Ui| answers.iter().map(|it| ui.button(*it).clicked()).collect::<Vec<_>>();
    ui.horizontal(clicked).inner.iter().position(|&is_clicked| is_clicked)
}
