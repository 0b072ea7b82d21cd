//! What a transaction holds in memory for one table.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::take;

use crate::Fault;
use crate::backend::{Connection, bulk};
use crate::record::{Column, Record, Storage};

/// The part of a [`Rows`] that doesn't depend on its record type.
pub(crate) trait Buffer: Any {
    /// Whether the current attempt has changed a row.
    fn has_tentative_rows(&self) -> bool;
    /// Makes the attempt's changed rows due for writing.
    fn promote_rows(&mut self);
    /// Makes all of the attempt's work final.
    fn accept(&mut self);
    /// Drops all of the attempt's work that is still in memory.
    fn undo(&mut self);
    /// Drops the cache, which has nothing left to write.
    fn forget_rows(&mut self);
    fn write_rows(&mut self, connection: &mut Connection) -> Result<(), Fault>;
    fn has_appends(&self) -> bool;
    fn write_appends(&mut self, connection: &mut Connection) -> Result<(), Fault>;
}

/// A row is looked up in the three layers in turn: `tentative`, `unwritten`, `stored`.
pub(crate) struct Rows<R: Record> {
    wanted: BTreeSet<R::Key>,
    /// What the database holds; `None` records that it holds no such row.
    stored: HashMap<R::Key, Option<R>>,
    /// Sorted, so that two transactions creating the same rows collide without deadlock.
    unwritten: BTreeMap<R::Key, R>,
    tentative: BTreeMap<R::Key, R>,
    appends: Vec<R>,
    accepted_appends: usize,
}

impl<R: Record> Default for Rows<R> {
    fn default() -> Self {
        Self {
            wanted: BTreeSet::new(),
            stored: HashMap::new(),
            unwritten: BTreeMap::new(),
            tentative: BTreeMap::new(),
            appends: Vec::new(),
            accepted_appends: 0,
        }
    }
}

impl<R: Record> Rows<R> {
    pub(crate) fn want(&mut self, key: &R::Key) {
        if !self.stored.contains_key(key) {
            self.wanted.insert(key.clone());
        }
    }

    /// On a miss, reads every wanted row of the table along with this one.
    pub(crate) fn load(&mut self, from: &mut Connection, key: &R::Key, writing: bool) -> Result<(), Fault> {
        if self.stored.contains_key(key) {
            return Ok(());
        }
        self.wanted.insert(key.clone());
        let keys = self.wanted.iter().map(Column::to_cell).collect::<Result<_, _>>()?;
        let rows = bulk::select(from, &R::TABLE, keys, writing && R::TABLE.storage == Storage::Locked)?;
        self.stored.extend(take(&mut self.wanted).into_iter().map(|key| (key, None)));
        for cells in rows {
            let row = R::from_cells(cells)?;
            self.stored.insert(row.key().clone(), Some(row));
        }
        Ok(())
    }

    pub(crate) fn get(&self, key: &R::Key) -> Option<&R> {
        let changed = self.tentative.get(key).or_else(|| self.unwritten.get(key));
        changed.or_else(|| self.stored.get(key)?.as_ref())
    }

    pub(crate) fn put(&mut self, row: R, tentatively: bool) {
        let layer = if tentatively { &mut self.tentative } else { &mut self.unwritten };
        layer.insert(row.key().clone(), row);
    }

    pub(crate) fn append(&mut self, row: R, tentatively: bool) {
        self.appends.push(row);
        if !tentatively {
            self.accepted_appends = self.appends.len();
        }
    }
}

impl<R: Record> Buffer for Rows<R> {
    fn has_tentative_rows(&self) -> bool {
        !self.tentative.is_empty()
    }

    fn promote_rows(&mut self) {
        self.unwritten.extend(take(&mut self.tentative));
    }

    fn accept(&mut self) {
        self.promote_rows();
        self.accepted_appends = self.appends.len();
    }

    fn undo(&mut self) {
        self.tentative.clear();
        self.appends.truncate(self.accepted_appends);
    }

    fn forget_rows(&mut self) {
        self.stored.clear();
    }

    fn write_rows(&mut self, connection: &mut Connection) -> Result<(), Fault> {
        let (mut created, mut changed) = (Vec::new(), Vec::new());
        for (key, row) in take(&mut self.unwritten) {
            let cells = row.to_cells()?;
            let existed = self.stored.insert(key, Some(row)).flatten().is_some();
            if existed { &mut changed } else { &mut created }.push(cells);
        }
        if !changed.is_empty() {
            bulk::update(connection, &R::TABLE, changed)?;
        }
        if !created.is_empty() {
            bulk::insert(connection, &R::TABLE, created)?;
        }
        Ok(())
    }

    fn has_appends(&self) -> bool {
        !self.appends.is_empty()
    }

    fn write_appends(&mut self, connection: &mut Connection) -> Result<(), Fault> {
        let without_id = |row: R| row.to_cells().map(|cells| cells.into_iter().skip(1).collect());
        let rows = take(&mut self.appends).into_iter().map(without_id).collect::<Result<_, _>>()?;
        bulk::insert(connection, &R::TABLE, rows)
    }
}
