/** Turns a rule's many failing tries into one short reproducer for each cause. */
package org.goconform.runner.triage;
