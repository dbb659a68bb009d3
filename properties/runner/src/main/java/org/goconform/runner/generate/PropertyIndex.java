package org.goconform.runner.generate;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.PropertyDefaults;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.junit.platform.commons.support.ReflectionSupport;

/** The property methods of each rule. */
public final class PropertyIndex {
  private final Map<String, List<Method>> methods;

  /** Indexes the methods of these classes that have a {@link Rule}. */
  public PropertyIndex(List<Class<?>> classes) {
    methods =
        classes.stream()
            .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(Rule.class))
            .sorted(Comparator.comparing(PropertyIndex::key))
            .collect(Collectors.groupingBy(method -> method.getAnnotation(Rule.class).value()));
    for (List<Method> ofOneRule : methods.values()) {
      if (ofOneRule.stream().map(PropertyIndex::key).distinct().count() < ofOneRule.size()) {
        throw new IllegalStateException(
            name(ofOneRule.get(0))
                + " shares its rule, so each of these properties needs a part of its own");
      }
    }
  }

  /** The properties that ship with goconform, found on first use. */
  public static PropertyIndex bundled() {
    return Bundled.INDEX;
  }

  private static final class Bundled {
    static final PropertyIndex INDEX =
        new PropertyIndex(
            ReflectionSupport.findAllClassesInPackage(
                "org.goconform.properties",
                Conformance.class::isAssignableFrom,
                name -> name.endsWith("Properties")));
  }

  /** The ids that some property names. */
  public Set<String> rules() {
    return Set.copyOf(methods.keySet());
  }

  public List<Method> of(String rule) {
    return List.copyOf(methods.getOrDefault(rule, List.of()));
  }

  /** The limit that {@link PropertyDefaults} sets on the classes of a rule's properties, if any. */
  OptionalInt mostTries(String rule) {
    return of(rule).stream()
        .map(method -> method.getDeclaringClass().getAnnotation(PropertyDefaults.class))
        .mapToInt(limit -> limit == null || limit.tries() < 1 ? Integer.MAX_VALUE : limit.tries())
        .max();
  }

  static String name(Method method) {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }

  /** What fixes a property's programs. No Java name is in it, so that code can be moved. */
  static String key(Method method) {
    Rule rule = method.getAnnotation(Rule.class);
    return rule.value() + "/" + rule.part();
  }

  /** The least {@link Rule#evaluated} of a rule's properties. */
  int mostEvaluated(String rule) {
    return of(rule).stream()
        .mapToInt(method -> method.getAnnotation(Rule.class).evaluated())
        .min()
        .orElse(Integer.MAX_VALUE);
  }
}
