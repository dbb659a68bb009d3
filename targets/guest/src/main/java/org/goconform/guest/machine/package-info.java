/** The little that the host needs of an emulated computer, and the board's calls to the host. */
package org.goconform.guest.machine;
