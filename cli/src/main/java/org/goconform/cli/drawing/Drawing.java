package org.goconform.cli.drawing;

import j2html.tags.DomContent;

/**
 * One figure of the book.
 *
 * @param family the rule family whose chapter shows it
 * @param code the Go statements that led to what is drawn
 */
public record Drawing(String family, String title, String caption, String code, DomContent svg) {}
