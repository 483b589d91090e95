//! The learner's answers, as the last step lists them.

use super::expression::Scope;
use super::study::Study;
use crate::text::Lang;
use crate::{msg, say};

impl Study<'_> {
    pub(super) fn summary(self, lang: Lang, scope: &Scope) -> String {
        let (mut lines, mut right) = (Vec::new(), 0);
        for (number, step, outcome) in self.record().filter(|(_, step, _)| step.asks_anything()) {
            let picked =
                step.question.as_ref().zip(outcome.picked).and_then(|(asked, picked)| asked.options.get(picked));
            let result = match (picked.map(|option| option.text.fill(lang, scope)), outcome.succeeded(step)) {
                (Some(answer), true) => msg!("summary-right", answer = answer, tries = outcome.tries as usize),
                (Some(answer), false) => msg!("summary-wrong", answer = answer),
                (None, true) => msg!("summary-done"),
                (None, false) => msg!("summary-skipped"),
            };
            right += usize::from(outcome.succeeded(step));
            lines.push(say!(
                lang,
                "summary-line",
                step = number,
                title = step.title.fill(lang, scope),
                result = result
            ));
        }
        let total =
            say!(lang, "summary-total", right = right, all = lines.len(), seed = self.position.sheet.seed.to_string());
        format!("{total}\n\n{}", lines.join("\n"))
    }
}
