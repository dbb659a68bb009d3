package org.goconform.cli.report;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/** JUnit XML: a suite for each target, and a case for each rule. */
public final class JunitReport {
  /**
   * One test case.
   *
   * @param output what became of the tries that have no verdict, and any notes
   * @param element {@code failure}, {@code error}, {@code skipped}, or empty if it passed
   */
  private record Case(
      String name, long millis, String element, String message, String text, String output) {}

  private final XMLStreamWriter xml;

  private JunitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static String of(Run run) {
    StringWriter text = new StringWriter();
    try {
      new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(run);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private void write(Run run) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    start(0, "testsuites", "name", "goconform");
    for (Run.Subject target : run.targets()) {
      suite(
          target.name(),
          run.resultsOn(target).stream().map(result -> testCase(result, run.strict())).toList());
    }
    // A reader of this file alone must not take a cut-off or empty run for a green one.
    if (run.report().interrupted() || run.exitStatus() == 2) {
      suite("goconform", List.of(new Case("run", 0, "error", run.conclusion(), "", "")));
    }
    end(0);
    xml.close();
  }

  private static Case testCase(Result result, boolean strict) {
    Verdict verdict = result.verdict();
    String element =
        switch (verdict) {
          case PASS -> "";
          case SKIPPED, EXPECTED_FAILURE -> "skipped";
          case DEVIATION -> strict ? "failure" : "skipped";
          case FAIL, UNEXPECTED_PASS -> "failure";
          case CRASH, TIMEOUT -> "error";
        };
    String why =
        result.findings().isEmpty() ? result.reason() : result.findings().get(0).explanation();
    String text =
        result.findings().stream().map(JunitReport::describe).collect(Collectors.joining("\n"));
    return new Case(
        result.rule(),
        result.millis(),
        result.isError() ? "error" : element,
        verdict + ": " + why,
        text,
        output(result));
  }

  private static String output(Result result) {
    Accounts accounts = new Accounts(List.of(result));
    Stream<String> fixes =
        result.fixes().stream().map(fix -> "fixed since " + fix.target() + ": " + describe(fix));
    return Stream.of(
            accounts.reasons().stream().map(Object::toString), accounts.notes().stream(), fixes)
        .flatMap(lines -> lines)
        .collect(Collectors.joining("\n"));
  }

  private static String describe(Finding finding) {
    return Stream.of(
            finding.explanation(), finding.reason(), finding.detail(), finding.reproducer())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  private void suite(String name, List<Case> cases) throws XMLStreamException {
    start(1, "testsuite", "name", name, "tests", Integer.toString(cases.size()));
    xml.writeAttribute("failures", count(cases, "failure"));
    xml.writeAttribute("errors", count(cases, "error"));
    xml.writeAttribute("skipped", count(cases, "skipped"));
    xml.writeAttribute("time", seconds(cases.stream().mapToLong(Case::millis).sum()));
    for (Case test : cases) {
      start(
          2,
          "testcase",
          "classname",
          className(name, test),
          "name",
          test.name(),
          "time",
          seconds(test.millis()));
      if (!test.element().isEmpty()) {
        start(3, test.element(), "message", test.message());
        xml.writeCharacters(Text.visible(test.text()));
        xml.writeEndElement();
      }
      if (!test.output().isEmpty()) {
        start(3, "system-out");
        xml.writeCharacters(Text.visible(test.output()));
        xml.writeEndElement();
      }
      if (test.element().isEmpty() && test.output().isEmpty()) {
        xml.writeEndElement();
      } else {
        end(2);
      }
    }
    end(1);
  }

  /**
   * Readers cut a class name into a package and a class at its last dot. So the last dot must not
   * be one of the target's, as in {@code go:1.24}, and the rule's first word follows as the class.
   */
  private static String className(String suite, Case test) {
    return suite + "." + test.name().replaceFirst("\\..*", "");
  }

  private static String count(List<Case> cases, String element) {
    return Long.toString(cases.stream().filter(test -> test.element().equals(element)).count());
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).toPlainString();
  }

  private void start(int depth, String element, String... attributes) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i], Text.line(attributes[i + 1]));
    }
  }

  private void end(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }
}
