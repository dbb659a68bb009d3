package org.goconform.spec.rules;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.CannotRun;

/**
 * One Markdown file of the book.
 *
 * @param file its name, such as {@code 05-slice-alias.md}
 * @param markdown its whole text
 * @param illustrations the examples that belong to no rule
 */
public record Chapter(
    String file, String title, String markdown, List<SpecRule> rules, List<Example> illustrations) {

  /** Reads a chapter; a {@link CannotRun} names the file, the heading and what is missing. */
  public static Chapter parse(String file, String markdown) {
    List<Section> sections = Section.split(file, markdown);
    if (sections.isEmpty()) {
      throw new CannotRun(file + ": the chapter has no title");
    }
    List<SpecRule> rules = new ArrayList<>();
    List<Example> illustrations = new ArrayList<>();
    for (Section section : sections) {
      if (RuleReader.isRule(section)) {
        rules.add(RuleReader.read(section));
      } else {
        illustrations.addAll(section.examples());
      }
    }
    return new Chapter(
        file, sections.get(0).title(), markdown, List.copyOf(rules), List.copyOf(illustrations));
  }
}
