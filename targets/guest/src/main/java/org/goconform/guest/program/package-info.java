/** {@code goconform exec}: one whole program on the emulated Dreamcast, with no judge. */
package org.goconform.guest.program;
