/** A Dreamcast as far as a Go runtime can tell. Start at {@link org.goconform.sh4.Board}. */
package org.goconform.sh4;
