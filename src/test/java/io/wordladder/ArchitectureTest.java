package io.wordladder;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import org.springframework.stereotype.Service;

@AnalyzeClasses(packages = "io.wordladder", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {

    @ArchTest
    static final ArchRule DEPENDENCIES_POINT_DOWN = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("web")
            .definedBy("io.wordladder.web..")
            .layer("service")
            .definedBy("io.wordladder.service")
            .layer("dictionary")
            .definedBy("io.wordladder.dictionary")
            .layer("explain")
            .definedBy("io.wordladder.explain")
            .layer("picture")
            .definedBy("io.wordladder.picture")
            .whereLayer("web")
            .mayNotBeAccessedByAnyLayer()
            .whereLayer("service")
            .mayOnlyBeAccessedByLayers("web")
            .whereLayer("dictionary")
            .mayOnlyBeAccessedByLayers("web", "service")
            .whereLayer("explain")
            .mayOnlyBeAccessedByLayers("web", "service")
            .whereLayer("picture")
            .mayOnlyBeAccessedByLayers("web");

    @ArchTest
    static final ArchRule THE_ENGINE_NEEDS_ONLY_THE_JDK = classes()
            .that()
            .resideInAPackage("io.wordladder.engine")
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage("io.wordladder.engine", "java..", "org.jspecify..");

    @ArchTest
    static final ArchRule NO_PACKAGE_CYCLES =
            slices().matching("io.wordladder.(**)").should().beFreeOfCycles();

    @ArchTest
    static final ArchRule SERVICES_HAVE_NO_FIELD_TO_CHANGE = fields().that()
            .areDeclaredInClassesThat()
            .areAnnotatedWith(Service.class)
            .should()
            .beFinal();

    /** springdoc brings Jackson 2, so a wrong import would compile. */
    @ArchTest
    static final ArchRule JSON_IS_JACKSON_3 = noClasses()
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("com.fasterxml.jackson.databind..", "com.fasterxml.jackson.core..");
}
