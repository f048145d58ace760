package io.wordladder;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@AnalyzeClasses(packages = "io.wordladder", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    private static final String SHARED = "web settings text engine";

    /** Which packages each one may use, beside itself. A name includes the packages under it. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("lesson", "sheet ladder dictionary " + SHARED),
            Map.entry("puzzle", "sheet ladder dictionary " + SHARED),
            Map.entry("sheet", "dictionary " + SHARED),
            Map.entry("ladder", "dictionary " + SHARED),
            Map.entry("dictionary", SHARED),
            Map.entry("web", SHARED),
            Map.entry("container", "text"),
            Map.entry("settings", "engine.words"),
            Map.entry("text", "engine.words"),
            Map.entry("engine", ""),
            Map.entry("engine.draw", "engine.search engine.index engine.words engine.model"),
            Map.entry("engine.fill", "engine.search engine.index engine.words engine.model"),
            Map.entry("engine.explain", "engine.search engine.words engine.model"),
            Map.entry("engine.search", "engine.index engine.words engine.model"),
            Map.entry("engine.index", "engine.words engine.model"),
            Map.entry("engine.words", "engine.model"),
            Map.entry("engine.model", ""));

    @ArchTest
    static void eachPackageUsesOnlyThoseBelowIt(JavaClasses all) {
        MAY_USE.forEach((name, below) -> noClasses()
                .that()
                .resideInAnyPackage(packages(name))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("io.wordladder..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages(name + " " + below))))
                .check(all));
    }

    @ArchTest
    static final ArchRule THE_ENGINE_HAS_ONE_DOOR = noClasses()
            .that()
            .resideOutsideOfPackages(packages("engine"))
            .should()
            .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                            packages("engine.index engine.search engine.draw engine.fill engine.explain"))
                    .or(JavaClass.Predicates.simpleName("Alphabet")));

    /** Two libraries are allowed: ICU for Unicode, and Commons Codec for SHA-256. */
    @ArchTest
    static final ArchRule THE_ENGINE_KNOWS_NOTHING_OF_THE_WEB = classes()
            .that()
            .resideInAnyPackage(packages("engine"))
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(
                    "io.wordladder.engine..",
                    "java..",
                    "org.jspecify..",
                    "com.ibm.icu..",
                    "org.apache.commons.codec..");

    @ArchTest
    static void aControllerLivesInItsFeatureAndCallsOneService(JavaClasses all) {
        assertThat(all.stream()
                        .filter(type -> type.isAnnotatedWith(RestController.class))
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isMetaAnnotatedWith(RequestMapping.class))
                        // A hidden route only sends a browser on to another.
                        .filter(method -> !method.isAnnotatedWith(Hidden.class)))
                .hasSizeGreaterThan(10)
                .allSatisfy(method -> assertThat(method.getMethodCallsFromSelf())
                        .filteredOn(call -> call.getTargetOwner().isAnnotatedWith(Service.class))
                        .as(method.getName())
                        .extracting(call -> call.getTargetOwner().getPackageName())
                        .containsExactly(method.getOwner().getPackageName()));
    }

    @ArchTest
    static void noHierarchyIsMoreThanThreeClassesDeep(JavaClasses all) {
        assertThat(all)
                .allSatisfy(type -> assertThat(type.getClassHierarchy())
                        .filteredOn(level -> level.getPackageName().startsWith("io.wordladder"))
                        .hasSizeLessThanOrEqualTo(3));
    }

    @ArchTest
    static final ArchRule ONLY_THE_WEB_LAYER_READS_A_THREADS_STATE = noClasses()
            .that()
            .resideOutsideOfPackages(packages("web"))
            .should()
            .dependOnClassesThat(JavaClass.Predicates.assignableTo(ThreadLocal.class)
                    .or(JavaClass.Predicates.type(Thread.class))
                    .or(JavaClass.Predicates.simpleNameEndingWith("ContextHolder"))
                    // It asks the endpoint which connection the thread works on.
                    .or(JavaClass.Predicates.resideInAPackage("io.wordladder.web.tomcat")));

    @ArchTest
    static void noRequestChangesAfterBinding(JavaClasses all) {
        List<JavaFieldAccess> writes = all.stream()
                .filter(type -> type.getSimpleName().matches(".*(Request|Query)|Pair"))
                .flatMap(type -> type.getFieldAccessesToSelf().stream())
                .filter(access -> access.getAccessType() == JavaFieldAccess.AccessType.SET)
                .toList();

        assertThat(writes)
                .isNotEmpty()
                .allMatch(write ->
                        write.getOrigin().isConstructor() || write.getOrigin().isAnnotatedWith(JsonSetter.class));
    }

    /** Without {@code @Valid}, nothing would refuse a body in which binding has found a fault. */
    @ArchTest
    static void everyBodyIsValidated(JavaClasses all) {
        assertThat(all.stream()
                        .flatMap(type -> type.getMethods().stream())
                        .flatMap(method -> method.getParameters().stream())
                        .filter(parameter -> parameter.isAnnotatedWith(RequestBody.class)))
                .isNotEmpty()
                .allMatch(parameter -> parameter.isAnnotatedWith(Valid.class));
    }

    @ArchTest
    static final ArchRule THE_INDEX_SHOWS_NO_FIELDS = fields().that()
            .areDeclaredInClassesThat()
            .resideInAnyPackage(packages("engine.index"))
            .and()
            .areNotStatic()
            .should()
            .notBePublic()
            .andShould()
            .notBeProtected();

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
            .resideInAnyPackage(
                    "io.wordladder.engine",
                    "io.wordladder.engine.index",
                    "io.wordladder.engine.search",
                    "io.wordladder.engine.explain",
                    "io.wordladder.engine.draw",
                    "io.wordladder.engine.fill",
                    "io.wordladder.sheet",
                    "io.wordladder.ladder",
                    "io.wordladder.puzzle")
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
            .resideOutsideOfPackages(packages("web.openapi"))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("com.fasterxml.jackson.databind..", "com.fasterxml.jackson.core..");

    private static String[] packages(String names) {
        return Arrays.stream(names.strip().split(" "))
                .map(name -> "io.wordladder." + name + "..")
                .toArray(String[]::new);
    }
}
