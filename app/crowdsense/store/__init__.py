"""Tables, connections and queries. One code path serves Postgres and SQLite."""
