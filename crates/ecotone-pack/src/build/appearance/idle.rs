//! Fields of a look that its plan has no use for.

use super::{View, choice};
use crate::catalog::{Design, Form, Pattern, Plan, Shape, Solid};
use crate::diagnostic::words;
use crate::schema::Field;
use crate::schema::appearance::{self as look, FORMS, PATTERNS, PLANS, TAILS, part};

pub fn warn(view: View, shape: &Shape) {
    let (owner, used) = match shape {
        Shape::Plan(design) => (describe(design), fields_of(design)),
        Shape::Voxels(_) => ("a `.vox` model".into(), "model facing"),
        Shape::Glb { .. } | Shape::Placeholder => ("a `model`".into(), "model facing clips"),
    };

    let plan = matches!(shape, Shape::Plan(_)).then_some(look::PLAN.name);
    let used: Vec<_> = plan.into_iter().chain(used.split(' ')).chain(["scale", "lift"]).collect();
    for field in look::FIELDS.iter().filter(|it| view.has(it) && !used.contains(&it.name)) {
        let all = words::list(used.iter().copied(), "and");
        idle(view, field, &owner, format!("it uses {all}; drop an inherited one with `unset`"));
    }
    if let Shape::Plan(design) = shape {
        warn_of_choices(view, design, &used);
    }
}

/// A pack that gives another pack's prop a new plan or a model need not clear the old one away.
fn is_superseded(view: View, field: &Field) -> bool {
    let own = view.place(field);
    [&look::MODEL, &look::PLAN, &look::FORM].into_iter().any(|new| {
        view.has(new) && view.place(new).file != own.file && view.later(new, field) != own
    })
}

fn idle(view: View, field: &Field, owner: &str, help: String) {
    if is_superseded(view, field) {
        return;
    }
    let message = format!("`{}` does nothing for {owner}", field.name);
    view.names.report.warn("idle look", view.place(field), message, help);
}

fn describe(design: &Design) -> String {
    let plan = format!("the plan `{}`", PLANS[design.plan as usize]);
    design.form.map_or(plan.clone(), |it| format!("{plan} in the form `{}`", FORMS[it as usize]))
}

fn fields_of(design: &Design) -> &'static str {
    match (design.plan, design.form) {
        (_, Some(Form::Ray)) => "form color belly pattern marks width height tail",
        (_, Some(Form::Turtle)) => "form color belly accent width height head fins",
        (Plan::Fish, _) => {
            "form color belly accent pattern marks width height head snout fins tail tail_shape \
             lure whiskers"
        }
        (Plan::Quadruped, _) => {
            "form color belly accent pattern marks width height head snout neck legs ears tail \
             tail_shape antlers crest"
        }
        (Plan::Humanoid, _) => "color accent skin hair width head",
        (Plan::Tree, _) => "form color accent stem width height count",
        (Plan::Grass | Plan::Kelp | Plan::Coral, _) => "form color accent width height count",
        (Plan::Bush, _) => "color accent width height count",
        (Plan::Mushroom, _) => "color stem marks width height count",
        (Plan::Rock | Plan::Egg, _) => "form color accent width height count",
        (Plan::Plankton, _) => "color count",
        (Plan::Parts, _) => "color parts",
    }
}

/// Choices that belong to another plan, and fields that another field leaves idle.
fn warn_of_choices(view: View, design: &Design, used: &[&str]) {
    let plan = format!("the plan `{}`", PLANS[design.plan as usize]);
    let limit = |field: &Field, fitting: Vec<&str>| {
        let stray = view.text(field).filter(|it| !fitting.contains(it));
        if let Some(stray) =
            stray.filter(|_| used.contains(&field.name) && !is_superseded(view, field))
        {
            let message = format!("{plan} has no `{}` called `{stray}`", field.name);
            let help = format!("choose from {}", words::list(fitting, "or"));
            view.names.report.warn("idle look", view.place(field), message, help);
        }
    };
    limit(&look::FORM, design.plan.forms().iter().map(|&it| FORMS[it as usize]).collect());
    limit(&look::TAIL_SHAPE, design.plan.tails().iter().map(|&it| TAILS[it as usize]).collect());
    if design.form == Some(Form::Ray) {
        limit(&look::PATTERN, PATTERNS[..Pattern::Mask as usize].into());
    }
    if design.pattern == Pattern::Plain && view.has(&look::MARKS) {
        idle(view, &look::MARKS, "the pattern `plain`", "choose another `pattern`".into());
    }
    for view in view.records(&look::PARTS) {
        for field in [&part::STEP, &part::SPIN] {
            if view.has(field) && !view.has(&part::REPEAT) && !view.has_faulty_field() {
                idle(view, field, "a single part", "add, for example, `repeat = 3`".into());
            }
        }
        let solid = choice(view, &part::SHAPE, &Solid::ALL);
        if view.has(&part::TAPER) && !matches!(solid, None | Some(Solid::Box | Solid::Cylinder)) {
            idle(view, &part::TAPER, "this shape", "only a box and a cylinder taper".into());
        }
    }
}
