package io.wordladder;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Arrays;
import java.util.Map;
import org.springframework.stereotype.Service;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@AnalyzeClasses(packages = "io.wordladder", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    /** Which packages each one may use, apart from {@code guard}, which all may. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("web", "service words http"),
            Map.entry("http", "words"),
            Map.entry("service", "settings worksheet puzzle dictionary explain picture search index words"),
            Map.entry("puzzle", "search index words"),
            Map.entry("dictionary", "search index words"),
            Map.entry("explain", "search words"),
            Map.entry("worksheet", "words"),
            Map.entry("picture", "search words"),
            Map.entry("search", "index words"),
            Map.entry("index", "words"),
            Map.entry("settings", "words"),
            Map.entry("container", ""),
            Map.entry("words", ""),
            Map.entry("guard", ""));

    @ArchTest
    static void eachPackageUsesOnlyThoseBelowIt(JavaClasses all) {
        MAY_USE.forEach((name, below) -> noClasses()
                .that()
                .resideInAnyPackage(packages(name))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("io.wordladder..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages(name + " guard " + below))))
                .check(all));
    }

    @ArchTest
    static final ArchRule HTTP_KNOWS_NOTHING_OF_WORDS_BUT_A_LIST_OF_TEXTS = noClasses()
            .that()
            .resideInAnyPackage(packages("http"))
            .should()
            .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(packages("words"))
                    .and(describe("are not TextList", type -> !type.getName().contains("TextList"))));

    @ArchTest
    static void aControllerMethodCallsOneService(JavaClasses all) {
        assertThat(all.stream()
                        .filter(type -> type.isAnnotatedWith(RestController.class))
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isMetaAnnotatedWith(RequestMapping.class)))
                .hasSizeGreaterThan(10)
                .allSatisfy(method -> assertThat(method.getMethodCallsFromSelf())
                        .filteredOn(call -> call.getTargetOwner().isAnnotatedWith(Service.class))
                        .as(method.getName())
                        .hasSize(1));
    }

    @ArchTest
    static final ArchRule REQUESTS_ARE_RECORDS = classes()
            .that()
            .resideInAnyPackage(packages("service.request"))
            .and()
            .areNotInterfaces()
            .should()
            .beRecords();

    @ArchTest
    static final ArchRule THE_INDEX_SHOWS_NO_FIELDS = fields().that()
            .areDeclaredInClassesThat()
            .resideInAnyPackage(packages("index"))
            .and()
            .areNotStatic()
            .should()
            .notBePublic()
            .andShould()
            .notBeProtected();

    @ArchTest
    static final ArchRule THE_CORE_NEEDS_NO_FRAMEWORK = classes()
            .that()
            .resideInAnyPackage(packages("guard words index search explain picture"))
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage("io.wordladder..", "java..", "org.jspecify..", "com.ibm.icu..");

    @ArchTest
    static final ArchRule ICU_IS_LOADED_BY_TWO_CLASSES = noClasses()
            .that()
            .doNotHaveSimpleName("Orthography")
            .and()
            .doNotHaveSimpleName("Unicode")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("com.ibm.icu..");

    @ArchTest
    static final ArchRule LUCENE_IS_LOADED_BY_ONE_CLASS = noClasses()
            .that()
            .doNotHaveSimpleName("SpellingChecker")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("org.apache.lucene..");

    @ArchTest
    static final ArchRule ONLY_WORDS_KNOWS_WHAT_A_LETTER_IS = noClasses()
            .that()
            .resideInAnyPackage(packages("index search explain puzzle service web"))
            .should()
            .callMethodWhere(describe(
                    "takes text apart",
                    call -> call.getTargetOwner().isEquivalentTo(String.class)
                            && call.getName().matches("char.*|codePoint.*|toCharArray|offsetByCodePoints")));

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
            .that()
            .haveSimpleNameNotStartingWith("OpenApi")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("com.fasterxml.jackson.databind..", "com.fasterxml.jackson.core..");

    private static String[] packages(String names) {
        return Arrays.stream(names.strip().split(" "))
                .map(name -> "io.wordladder." + name + "..")
                .toArray(String[]::new);
    }
}
