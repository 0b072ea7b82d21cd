-- The agents that an event is about, as a JSON array. A pinned key reads only its own agent's events.
ALTER TABLE events ADD COLUMN agents TEXT NOT NULL DEFAULT '[]';
