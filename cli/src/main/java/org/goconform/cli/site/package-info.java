/**
 * The spec book as a static site. Pages are built from j2html's tags, which escape all text, and
 * nothing that a target or a results file says is ever read as Markdown or HTML.
 */
package org.goconform.cli.site;
