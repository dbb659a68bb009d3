package org.goconform.reference.machine;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import org.goconform.reference.analysis.Aliases;
import org.goconform.reference.analysis.Region;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** The variables and the memory whose contents one run does not know. */
public final class Doubts {
  private final Aliases aliases;
  private final IdentityHashMap<Place, Doubt> variables = new IdentityHashMap<>();

  /**
   * Regions of memory, and captured variables in all their instances. No store makes these known.
   */
  private final Set<Object> forGood = new HashSet<>();

  public Doubts(Aliases aliases) {
    this.aliases = aliases;
  }

  /** The doubt about one instance of a variable, if there is one. */
  @Nullable Doubt about(Variable variable, Place instance) {
    return forGood.contains(variable.isAddressed() ? aliases.region(variable) : variable)
        ? Doubt.ANY
        : variables.get(instance);
  }

  /** Notes what a whole variable is given. */
  void assign(Variable variable, Place instance, Value value) {
    if (!(value instanceof Doubt doubt)) {
      variables.remove(instance);
    } else if (variable.isAddressed()) {
      add(aliases.region(variable));
    } else {
      variables.put(instance, doubt);
    }
  }

  public void add(Object regionOrVariable) {
    forGood.add(regionOrVariable);
  }

  public boolean has(Region region) {
    return forGood.contains(region);
  }
}
