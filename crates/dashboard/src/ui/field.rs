//! One field of a form. Its name is the API's, and `a.b` nests.

use maud::{Markup, Render, html};

use super::text::{TIME_UNITS, exact_unit};
use super::{Icon, percent};

#[derive(Clone)]
enum Kind {
    /// An `input` of this `type`.
    Input(&'static str),
    Whole,
    Money,
    Percent,
    Duration,
    Lines,
    Checkbox,
    Select(Vec<(String, String)>),
    Choices(Vec<(String, String)>),
    Rows(Vec<Field>, Vec<Vec<Field>>),
}

#[derive(Clone)]
pub(crate) struct Field {
    kind: Kind,
    name: &'static str,
    label: &'static str,
    value: String,
    hint: String,
    placeholder: Option<String>,
    is_required: bool,
    is_half: bool,
}

fn pairs(options: impl IntoIterator<Item = (impl ToString, impl ToString)>) -> Vec<(String, String)> {
    options.into_iter().map(|(value, label)| (value.to_string(), label.to_string())).collect()
}

impl Field {
    fn new(kind: Kind, name: &'static str, label: &'static str) -> Self {
        let (value, hint) = Default::default();
        Self { kind, name, label, value, hint, placeholder: None, is_required: false, is_half: false }
    }

    /// The API also reads a list from one, with commas between its entries.
    pub(crate) fn text(name: &'static str, label: &'static str) -> Self {
        Self::new(Kind::Input("text"), name, label)
    }

    pub(crate) fn date(name: &'static str, label: &'static str) -> Self {
        Self::new(Kind::Input("date"), name, label)
    }

    pub(crate) fn whole(name: &'static str, label: &'static str) -> Self {
        Self::new(Kind::Whole, name, label)
    }

    /// Sent as it was typed.
    pub(crate) fn money(name: &'static str, label: &'static str) -> Self {
        Self::new(Kind::Money, name, label)
    }

    /// Typed as a percentage. Its value, given and sent, is in basis points.
    pub(crate) fn percent(name: &'static str, label: &'static str) -> Self {
        Self::new(Kind::Percent, name, label)
    }

    /// A number and a unit. Its value, given and sent, is in seconds.
    pub(crate) fn duration(name: &'static str, label: &'static str) -> Self {
        Self::new(Kind::Duration, name, label)
    }

    pub(crate) fn lines(name: &'static str, label: &'static str) -> Self {
        Self::new(Kind::Lines, name, label)
    }

    pub(crate) fn checkbox(name: &'static str, label: &'static str) -> Self {
        Self::new(Kind::Checkbox, name, label)
    }

    /// One of `options`, each a value and its label.
    pub(crate) fn select(
        name: &'static str,
        label: &'static str,
        options: impl IntoIterator<Item = (impl ToString, impl ToString)>,
    ) -> Self {
        Self::new(Kind::Select(pairs(options)), name, label)
    }

    /// One of [`Visit::agents`](crate::visit::Visit::agents).
    pub(crate) fn own_agent(name: &'static str, label: &'static str, agents: &[String]) -> Self {
        Self::select(name, label, agents.iter().map(|id| (id, id)))
    }

    /// Any of `options`, sent as a list. Its value has commas between those that are ticked.
    pub(crate) fn choices(
        name: &'static str,
        label: &'static str,
        options: impl IntoIterator<Item = (impl ToString, impl ToString)>,
    ) -> Self {
        Self::new(Kind::Choices(pairs(options)), name, label)
    }

    /// Rows to add and remove, sent as a list of objects. Each of `values` fills one row's `columns`.
    /// A column of percentages gets a running sum.
    pub(crate) fn rows(name: &'static str, label: &'static str, columns: Vec<Self>, values: &[Vec<String>]) -> Self {
        let fill = |row: &Vec<String>| {
            let cells = row.iter().map(String::as_str).chain(std::iter::repeat(""));
            columns.iter().cloned().zip(cells).map(|(column, cell)| column.value(cell)).collect()
        };
        let rows = values.iter().map(fill).collect();
        Self::new(Kind::Rows(columns, rows), name, label)
    }

    pub(crate) fn value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub(crate) fn hint(self, hint: impl ToString) -> Self {
        Self { hint: hint.to_string(), ..self }
    }

    pub(crate) fn placeholder(self, example: impl ToString) -> Self {
        Self { placeholder: Some(example.to_string()), ..self }
    }

    pub(crate) fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// Shares a line with the next half.
    pub(crate) fn half(self) -> Self {
        Self { is_half: true, ..self }
    }

    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    fn input(&self, kind: &str, keyboard: Option<&str>, value: &str) -> Markup {
        html! {
            input type=(kind) name=(self.name) value=(value) inputmode=[keyboard] placeholder=[&self.placeholder]
                required[self.is_required] autocapitalize="off" spellcheck="false" aria-label=(self.label);
        }
    }

    fn control(&self) -> Markup {
        let number = self.value.parse::<i64>().ok();
        html! {
            @match &self.kind {
                Kind::Input(kind) => { (self.input(kind, None, &self.value)) }
                Kind::Whole => { (self.input("text", Some("numeric"), &self.value)) }
                Kind::Money => { span.affixed { span { "$" } (self.input("text", Some("decimal"), &self.value)) } }
                Kind::Percent => {
                    @let typed = number.map(percent).unwrap_or_default();
                    span.affixed data-percent { (self.input("text", Some("decimal"), &typed)) span { "%" } }
                }
                Kind::Duration => {
                    @let (chosen, _) = exact_unit(number.unwrap_or(3600));
                    @let typed = number.map(|seconds| (seconds / chosen).to_string()).unwrap_or_default();
                    span.affixed data-duration {
                        (self.input("text", Some("decimal"), &typed))
                        select aria-label="Unit" {
                            @for (size, unit) in TIME_UNITS {
                                option value=(size) selected[size == chosen] { (unit) "s" }
                            }
                        }
                    }
                }
                Kind::Select(options) => {
                    select name=(self.name) aria-label=(self.label) {
                        @for (value, label) in options {
                            option value=(value) selected[*value == self.value] { (label) }
                        }
                    }
                }
                _ => {
                    textarea name=(self.name) rows="3" placeholder=[&self.placeholder] required[self.is_required] {
                        (self.value)
                    }
                }
            }
        }
    }
}

impl Render for Field {
    fn render(&self) -> Markup {
        let row = |fields: &[Self]| {
            html! {
                .row {
                    @for field in fields { (field) }
                    button.quiet type="button" data-remove-row aria-label="Remove this row" { (Icon::Close) }
                }
            }
        };
        html! {
            .field.half[self.is_half] {
                @match &self.kind {
                    Kind::Checkbox => {
                        label.check {
                            input type="checkbox" name=(self.name) checked[self.value == "true"]; (self.label)
                        }
                    }
                    Kind::Choices(options) => {
                        fieldset.choices name=(self.name) {
                            legend { (self.label) }
                            @for (value, label) in options {
                                @let is_ticked = self.value.split(',').any(|it| it.trim() == value);
                                label.check { input type="checkbox" value=(value) checked[is_ticked]; (label) }
                            }
                        }
                    }
                    Kind::Rows(columns, rows) => {
                        fieldset.rows name=(self.name) {
                            legend { (self.label) }
                            @for fields in rows { (row(fields)) }
                            template { (row(columns)) }
                            .rows-end { button type="button" data-add-row { (Icon::Plus) "Add a row" } output {} }
                        }
                    }
                    _ => { label { span.label { (self.label) } (self.control()) } }
                }
                @if !self.hint.is_empty() { small { (self.hint) } }
            }
        }
    }
}
