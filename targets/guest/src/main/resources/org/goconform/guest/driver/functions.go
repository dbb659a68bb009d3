package driver

import "unsafe"

// Repeated to fill a pool. A descriptor holds functions that take no descriptor, so each composed
// type that needs them is given one pair, and its descriptor goes in Subjects.

func HashesID(p unsafe.Pointer, seed uintptr) uintptr { return hashOf(subject(ID), p, seed) }

func EqualsID(p, q unsafe.Pointer) bool { return equalOf(subject(ID), p, q) }
