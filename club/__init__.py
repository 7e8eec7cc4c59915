"""What people do, by feature. A use case loads a record, decides, and commits."""
