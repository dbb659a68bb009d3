/** Finds the properties and has jqwik draw their programs. */
package org.goconform.runner.generate;
