//! Fields that cannot do what they say.

use super::Subject;
use crate::schema::life::growth;
use crate::schema::prop;

pub fn lint(subjects: &[Subject]) {
    for subject in subjects {
        subject.diet_without_legs();
        subject.no_shelter();
        subject.never_dormant();
        subject.drops_itself();
    }
}

impl Subject<'_> {
    fn diet_without_legs(&self) {
        let diet = self.draft.view.written(&prop::DIET);
        if let Some(diet) = diet.filter(|_| !self.prop.movement.is_creature()) {
            let message = format!("`{}` does not walk, so its `diet` does nothing", self.name);
            let help = "give it `movement = \"walk\"`, or drop the diet, with `unset` if inherited";
            self.report.warn("idle diet", diet.key, message, help);
        }
    }

    fn no_shelter(&self) {
        let Some(view) = self.draft.view.group(&prop::SHELTER) else { return };
        let is_empty = self.prop.shelter.as_ref().is_some_and(|shelter| shelter.near.is_empty());
        if is_empty
            && view.props(&prop::NEAR).unwrap_or_default().iter().all(|it| self.is_sound(it))
        {
            let message = format!("`{}` has no shelter, as `near` names no static prop", self.name);
            let help = "name a static prop, such as a bush";
            self.report.warn("no shelter", view.place(&prop::NEAR), message, help);
        }
    }

    fn never_dormant(&self) {
        let dormant = self.prop.growth.as_ref().and_then(|growth| growth.dormant.as_ref());
        let view = self
            .draft
            .view
            .group(&prop::GROWTH)
            .filter(|_| dormant.is_some_and(|it| it.crowding.of.is_empty()));
        if let Some(view) = view {
            let message = format!("`{}` never lies dormant, as no prop crowds it", self.name);
            let help = "give it a next stage with `into`, or name props in `dormant.of`";
            self.report.warn("never dormant", view.place(&growth::DORMANT), message, help);
        }
    }

    fn drops_itself(&self) {
        if self.prop.drops == Some(self.id) {
            let message = format!("`{}` drops itself, so it never goes away", self.name);
            let help = "remove `drops`, with `unset = [\"drops\"]` if it is inherited";
            self.report.warn("drops itself", self.draft.view.place(&prop::DROPS), message, help);
        }
    }
}
