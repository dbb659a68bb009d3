/** Targets that run our driver, or compiled programs, on an emulated machine with a Go runtime. */
package org.goconform.guest;
