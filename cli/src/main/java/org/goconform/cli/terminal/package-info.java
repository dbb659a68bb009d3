/** What the commands show on a terminal and in a CI log. */
package org.goconform.cli.terminal;
