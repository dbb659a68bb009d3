package driver

// Repeated for each comparable element type of the menu.

func EqualID(a, b *ELEMENT) bool { return *a == *b }
