"""A reader for each kind of file. Each gives drafts of cards, or rows for `tables` to make drafts of."""
