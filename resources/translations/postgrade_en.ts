<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n weight(s)</source>
        <translation>
            <numerusform>%n weight</numerusform>
            <numerusform>%n weights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error goal was reached in %n epoch(s).</source>
        <translation>
            <numerusform>The error goal was reached in %n epoch.</numerusform>
            <numerusform>The error goal was reached in %n epochs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error goal was not reached in %n epoch(s).</source>
        <translation>
            <numerusform>The error goal was not reached in %n epoch.</numerusform>
            <numerusform>The error goal was not reached in %n epochs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error stopped falling after %n epoch(s).</source>
        <translation>
            <numerusform>The error stopped falling after %n epoch.</numerusform>
            <numerusform>The error stopped falling after %n epochs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) cannot be read.</source>
        <translation>
            <numerusform>%n value cannot be read.</numerusform>
            <numerusform>%n values cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing value(s) took the mean level.</source>
        <translation>
            <numerusform>%n missing value took the mean level.</numerusform>
            <numerusform>%n missing values took the mean level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n non-detect(s).</source>
        <translation>
            <numerusform>%n non-detect.</numerusform>
            <numerusform>%n non-detects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) beyond the standard.</source>
        <translation>
            <numerusform>%n value beyond the standard.</numerusform>
            <numerusform>%n values beyond the standard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n network(s), %2 s.</source>
        <translation>
            <numerusform>%1, %n network, %2 s.</numerusform>
            <numerusform>%1, %n networks, %2 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indicator(s), with the grades %1.</source>
        <translation>
            <numerusform>%n indicator, with the grades %1.</numerusform>
            <numerusform>%n indicators, with the grades %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s).</source>
        <translation>
            <numerusform>%Ln object.</numerusform>
            <numerusform>%Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indicator(s)</source>
        <translation>
            <numerusform>%n indicator</numerusform>
            <numerusform>%n indicators</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s)</source>
        <translation>
            <numerusform>%n grade</numerusform>
            <numerusform>%n grades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) not compared yet.</source>
        <translation>
            <numerusform>%n pair not compared yet.</numerusform>
            <numerusform>%n pairs not compared yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scores take the place of %n value(s) of the objects.</source>
        <translation>
            <numerusform>The scores take the place of %n value of the objects.</numerusform>
            <numerusform>The scores take the place of %n values of the objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier score(s) of the same experts changed.</source>
        <translation>
            <numerusform>%n earlier score of the same experts changed.</numerusform>
            <numerusform>%n earlier scores of the same experts changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scores of %n expert(s), pooled by: %1.</source>
        <translation>
            <numerusform>Scores of %n expert, pooled by: %1.</numerusform>
            <numerusform>Scores of %n experts, pooled by: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) typed among the objects overrule the scores.</source>
        <translation>
            <numerusform>%n value typed among the objects overrule the scores.</numerusform>
            <numerusform>%n values typed among the objects overrule the scores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n precedent(s) at odds with the standards or with another.</source>
        <translation>
            <numerusform>%n precedent at odds with the standards or with another.</numerusform>
            <numerusform>%n precedents at odds with the standards or with another.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It learnt from %n precedent(s).</source>
        <translation>
            <numerusform>It learnt from %n precedent.</numerusform>
            <numerusform>It learnt from %n precedents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert(s)</source>
        <translation>
            <numerusform>%n expert</numerusform>
            <numerusform>%n experts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln precedent(s)</source>
        <translation>
            <numerusform>%Ln precedent</numerusform>
            <numerusform>%Ln precedents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to compare</source>
        <translation>
            <numerusform>%n to compare</numerusform>
            <numerusform>%n to compare</numerusform>
        </translation>
    </message>
</context>
</TS>
