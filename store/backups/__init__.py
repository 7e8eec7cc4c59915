"""Everything stored, to and from one file. Jobs are left out: the records say what is due."""
