"""What the pages and their scripts are given, by a server and by the offline app alike."""
