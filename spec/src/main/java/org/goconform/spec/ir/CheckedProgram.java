package org.goconform.spec.ir;

import java.util.List;
import java.util.Set;
import org.goconform.spec.GoVersion;
import org.goconform.spec.targets.Capability;

/**
 * A whole program.
 *
 * @param start the statements that run: global initialisers in dependency order, then the calls of
 *     each {@code init} and of {@code main}
 * @param since the oldest release that compiles the source
 * @param needs what a target must offer for {@code recover} and the directives in the source
 */
public record CheckedProgram(
    List<Variable> globals, List<Stmt> start, GoVersion since, Set<Capability> needs) {}
