import sqlite3
from contextlib import closing

from tests.other_sites import in_site

START = "from muster.serving.upgrade import database_upgrade; database_upgrade()"
FACTS = [
    'SELECT name, type, "notnull", dflt_value, pk FROM pragma_table_info(:table)',
    'SELECT "from", "table", "to" FROM pragma_foreign_key_list(:table)',
    "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = :table",
]


def tables_made_by(folder, *command):
    folder.mkdir()
    in_site(folder, "manage.py", *command)
    with closing(sqlite3.connect(folder / "muster.sqlite3")) as database:
        tables = database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
        return {
            table: (
                [set(database.execute(query, {"table": table})) for query in FACTS],
                sql.count("CONSTRAINT"),
                database.execute(f"SELECT COUNT(*) FROM {table}").fetchone(),
            )
            for table, sql in tables.fetchall()
            if table != "sqlite_sequence"
        }


def test_a_new_site_has_the_tables_and_rows_that_migrating_would_give(tmp_path):
    migrated = tables_made_by(tmp_path / "migrated", "migrate")
    assert "battles_step" in migrated
    assert tables_made_by(tmp_path / "started", "shell", "-c", START) == migrated
