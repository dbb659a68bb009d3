/** Runs the properties on targets and gathers a result for each rule. */
package org.goconform.runner;
