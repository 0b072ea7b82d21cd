//! The parts that pages are made of. Text that passes through them is escaped.

mod badge;
mod blocks;
mod field;
mod form;
mod icon;
mod links;
mod meter;
mod table;
mod text;

pub(crate) use badge::{Tone, badge, status};
pub(crate) use blocks::{Card, Facts, copy_button, empty, notice, snippet, stat, timeline};
pub(crate) use field::Field;
pub(crate) use form::Form;
pub(crate) use icon::Icon;
pub(crate) use links::{agent, object, url};
pub(crate) use meter::{bar, meter, progress, share};
pub(crate) use table::{Table, filters, pager, pager_to, tabs};
pub(crate) use text::{
    count, day, dollars, duration, figure, money, money_or, or_dash, percent, relative, sentence, text_or, when,
};
