package org.goconform.spec.types;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A signature. The last parameter of a variadic one has its slice type. */
public record FuncType(List<Type> parameters, List<Type> results, boolean variadic)
    implements Type {
  @Override
  public boolean comparable() {
    return false;
  }

  @Override
  public String toString() {
    List<String> in = new ArrayList<>(parameters.stream().map(Type::toString).toList());
    if (variadic) {
      in.add("..." + in.remove(in.size() - 1).substring("[]".length()));
    }
    String out = results.stream().map(Type::toString).collect(Collectors.joining(", "));
    String head = "func(" + String.join(", ", in) + ")";
    return results.isEmpty()
        ? head
        : results.size() == 1 ? head + " " + out : head + " (" + out + ")";
  }
}
