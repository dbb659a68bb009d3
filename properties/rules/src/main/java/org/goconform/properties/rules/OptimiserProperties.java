package org.goconform.properties.rules;

import static org.goconform.properties.general.Variety.CALLS;
import static org.goconform.properties.general.Variety.GENERICS;
import static org.goconform.properties.general.Variety.IDIOMS;
import static org.goconform.properties.general.Variety.ITERATORS;
import static org.goconform.properties.general.Variety.METHODS;
import static org.goconform.properties.general.Variety.NUMBERS;
import static org.goconform.properties.general.Variety.VARIANTS;
import static org.goconform.properties.general.Variety.VIEWS;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.general.Dwelling;
import org.goconform.properties.general.GeneralProgram;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class OptimiserProperties extends Conformance {
  @Property
  @Rule("program.call-graphs")
  void effectsComeInTheirOrder(@ForAll @Dwelling(CALLS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule("program.guards")
  void whatACompilerProvesHoldsForEveryInput(@ForAll @Dwelling(NUMBERS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule("program.idioms")
  void aRewrittenIdiomDoesWhatItSays(@ForAll @Dwelling(IDIOMS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule("program.variants")
  void inliningAndFoldingChangeNothing(@ForAll @Dwelling(VARIANTS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule("program.methods")
  void aMethodGetsItsReceiverByEveryWay(@ForAll @Dwelling(METHODS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule("program.views")
  void allViewsOfAnArraySeeItsElements(@ForAll @Dwelling(VIEWS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule("program.generics")
  void anInstanceIsTheFunctionWrittenOut(@ForAll @Dwelling(GENERICS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule("program.iterators")
  void anIteratorsBodyIsALoopBody(@ForAll @Dwelling(ITERATORS) GeneralProgram program) {
    check(program.source());
  }
}
