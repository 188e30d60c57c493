"""Picture books and print-and-play sheets, as PDF."""
