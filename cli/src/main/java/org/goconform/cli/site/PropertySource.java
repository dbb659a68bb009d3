package org.goconform.cli.site;

import java.lang.reflect.Method;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goconform.runner.generate.PropertyIndex;

/** The Java text of a rule's properties, cut from the source files that the jar carries. */
final class PropertySource {
  private PropertySource() {}

  static String of(String rule) {
    return PropertyIndex.bundled().of(rule).stream()
        .map(PropertySource::of)
        .collect(Collectors.joining("\n"));
  }

  /**
   * The formatter puts a blank line before each method, and its last brace below its first word.
   */
  private static String of(Method method) {
    Class<?> owner = method.getDeclaringClass();
    String file = "\n" + Site.resource(owner, owner.getNestHost().getSimpleName() + ".java");
    Matcher declaration =
        Pattern.compile("\\n( +)(?:\\w+ )+" + method.getName() + "\\(").matcher(file);
    if (!declaration.find()) {
      throw new IllegalStateException("no source for " + method);
    }
    int start =
        Math.max(
                file.lastIndexOf("\n\n", declaration.start()),
                file.lastIndexOf("{\n", declaration.start()))
            + 2;
    String close = "\n" + declaration.group(1) + "}";
    return file.substring(start, file.indexOf(close, declaration.end()) + close.length())
            .stripIndent()
        + "\n";
  }
}
