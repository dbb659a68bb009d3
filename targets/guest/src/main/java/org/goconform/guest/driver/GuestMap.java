package org.goconform.guest.driver;

/** A map type with its descriptor in guest memory and the code that operates on it. */
record GuestMap(GuestType key, GuestType element, int descriptor, Code code) {}
