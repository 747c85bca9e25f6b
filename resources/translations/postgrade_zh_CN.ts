<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>The name is missing.</source>
        <translation>缺少名称。</translation>
    </message>
    <message>
        <source>The name “%1” is used twice.</source>
        <translation>名称“%1”重复。</translation>
    </message>
    <message>
        <source>“%1” needs one share of the votes for each of the %2 grades.</source>
        <translation>“%1”须为 %2 个等级各给出一个得票比例。</translation>
    </message>
    <message>
        <source>The shares “%1” add up to %2, not to 1 or 100%.</source>
        <translation>得票比例“%1”之和为 %2，而不是 1 或 100%。</translation>
    </message>
    <message>
        <source>“%1” is a percentage, but it is not clear that the standards are. Write both on one scale.</source>
        <translation>“%1”是百分数，但无法确定评价标准是否也是。请统一两者的写法。</translation>
    </message>
    <message>
        <source>“%1” could mean %1% or %2%. Write it with a % sign.</source>
        <translation>“%1”可能是 %1%，也可能是 %2%。请加上 % 号。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数值。</translation>
    </message>
    <message>
        <source>The formula “%1” has no stored value. Calculate and save the workbook in Excel or WPS, or type the number.</source>
        <translation>公式“%1”没有保存计算结果。请在 Excel 或 WPS 中计算并保存工作簿，或直接输入数值。</translation>
    </message>
    <message>
        <source>Complete success</source>
        <translation>完全成功</translation>
    </message>
    <message>
        <source>Basic success</source>
        <translation>基本成功</translation>
    </message>
    <message>
        <source>Partial success</source>
        <translation>部分成功</translation>
    </message>
    <message>
        <source>Unsuccessful</source>
        <translation>不成功</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Plain numbers may be typical values or limits, which differ by half a grade. Choose which they are, or write signs such as ≤.</source>
        <translation>不带符号的数值可能是典型值，也可能是限值，两者相差半级。请选择其一，或写明 ≤ 等符号。</translation>
    </message>
    <message>
        <source>Every grade has the same value, so the row cannot tell them apart.</source>
        <translation>各等级的数值相同，无法区分等级。</translation>
    </message>
    <message>
        <source>“%1” is out of order with its neighbours.</source>
        <translation>“%1”与相邻等级的大小顺序不一致。</translation>
    </message>
    <message>
        <source>“%1” overlaps the next better grade.</source>
        <translation>“%1”与较优的相邻等级重叠。</translation>
    </message>
    <message>
        <source>There is a gap between “%1” and the next better grade.</source>
        <translation>“%1”与较优的相邻等级之间有空缺。</translation>
    </message>
    <message>
        <source>The sign of “%1” points against the order of the row. Check the sign, and which grade is best.</source>
        <translation>“%1”的符号与本行的顺序相反。请检查符号，以及哪个等级最优。</translation>
    </message>
    <message>
        <source>In a two-sided row the best grade needs one range with two ends, not “%1”.</source>
        <translation>双侧标准的最优等级须是一个有上下限的区间，而不是“%1”。</translation>
    </message>
    <message>
        <source>The indicator has no standards yet.</source>
        <translation>该指标还没有评价标准。</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>单元格为空。</translation>
    </message>
    <message>
        <source>“%1” is not a sign. Write ≤, ≥, &lt; or &gt;.</source>
        <translation>“%1”不是关系符。请填写 ≤、≥、&lt; 或 &gt;。</translation>
    </message>
    <message>
        <source>“%1” is not a number, a range such as 80~90, or a limit such as ≥90.</source>
        <translation>“%1”不是数值、区间（如 80~90）或限值（如 ≥90）。</translation>
    </message>
    <message>
        <source>“%1” has no % sign, unlike the rest of its row.</source>
        <translation>“%1”没有 % 号，与本行其他单元格不一致。</translation>
    </message>
    <message>
        <source>The type “%1” contradicts the order of the standards.</source>
        <translation>类型“%1”与评价标准的顺序矛盾。</translation>
    </message>
    <message>
        <source>The grades&apos; names do not say whether “%1” or “%2” is the best. Choose one.</source>
        <translation>从等级名称无法判断“%1”和“%2”哪个最优，请选择。</translation>
    </message>
    <message>
        <source>A project can have at most %1 indicators.</source>
        <translation>一个项目最多有 %1 项指标。</translation>
    </message>
    <message>
        <source>Give up to %1 hidden layers of 1 to %2 units, such as 4,9, and for each layer one of logsig, tansig and purelin.</source>
        <translation>最多 %1 个隐含层，每层 1 至 %2 个节点，如 4,9；每层的激活函数为 logsig、tansig 或 purelin。</translation>
    </message>
    <message>
        <source>The weight is missing. Give every indicator one, or none for equal weights.</source>
        <translation>缺少权重。请为每项指标填写权重，或全部留空表示等权。</translation>
    </message>
    <message>
        <source>The weight “%1” is not a number of 0 or more.</source>
        <translation>权重“%1”不是大于等于 0 的数值。</translation>
    </message>
    <message>
        <source>The weight “%1” has no % sign, unlike others.</source>
        <translation>权重“%1”没有 % 号，与其他权重不一致。</translation>
    </message>
    <message>
        <source>Every weight is 0.</source>
        <translation>所有权重都是 0。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1).</source>
        <translation>无法打开文件（%1）。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 GB.</source>
        <translation>文件超过 1 GB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>无法写入文件（%1）。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are two columns for the same thing.</source>
        <translation>“%1”和“%2”两列对应同一项内容。</translation>
    </message>
    <message>
        <source>Shares of votes are for one object, but there are several.</source>
        <translation>得票比例只适用于一个评价对象，但现在有多个。</translation>
    </message>
    <message>
        <source>The columns must be the grades of the standards: %1.</source>
        <translation>各列须是评价标准中的等级：%1。</translation>
    </message>
    <message>
        <source>“%1” has no heading. Has its row slipped to the right?</source>
        <translation>“%1”没有列标题。这一行是否向右错位了？</translation>
    </message>
    <message>
        <source>The values are in %1, but the standards are in %2.</source>
        <translation>实测值的单位是 %1，而评价标准的单位是 %2。</translation>
    </message>
    <message>
        <source>No heading is the name of an indicator.</source>
        <translation>没有任何列标题与指标名称相符。</translation>
    </message>
    <message>
        <source>The table is past the limit of %L1 columns.</source>
        <translation>表格超过 %L1 列的上限。</translation>
    </message>
    <message>
        <source>There are no objects under the headings.</source>
        <translation>表头下没有评价对象。</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>“%1”既不是“是”也不是“否”。</translation>
    </message>
    <message>
        <source>No indicators were found. They need a column headed “indicator”, and a row each.</source>
        <translation>没有找到指标。需要一列标题为“指标”，每项指标占一行。</translation>
    </message>
    <message>
        <source>Standards need 2 to %1 grades, each in a column, but the table has %2.</source>
        <translation>评价标准须有 2 至 %1 个等级，每级一列，而表中有 %2 个。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>准则层</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>参评</translation>
    </message>
    <message>
        <source>Veto</source>
        <translation>一票否决</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表格为空。</translation>
    </message>
    <message>
        <source>its contents do not fit together</source>
        <translation>内容不一致</translation>
    </message>
    <message>
        <source>This is not a Postgrade project.</source>
        <translation>这不是 Postgrade 项目文件。</translation>
    </message>
    <message>
        <source>The project was saved by a newer version of Postgrade. Update Postgrade to open it.</source>
        <translation>该项目由较新版本的 Postgrade 保存，请升级后再打开。</translation>
    </message>
    <message>
        <source>The project is damaged or cut short (%1).</source>
        <translation>项目文件已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>A quotation mark is out of place or never closed.</source>
        <translation>引号位置不对或没有闭合。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a known encoding.</source>
        <translation>“%1”不是已知的编码名称。</translation>
    </message>
    <message>
        <source>The file is not %1 text. Chinese Excel saves CSV as GB18030: choose that encoding (--encoding GB18030), or save the table as XLSX.</source>
        <translation>文件不是 %1 文本。中文版 Excel 以 GB18030 保存 CSV：请选择该编码（--encoding GB18030），或将表格另存为 XLSX。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation>%1，工作表“%2”</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1，第 %2 行，%3 列</translation>
    </message>
    <message>
        <source>The table is past the limit of %L1 rows or %L2 cells.</source>
        <translation>表格超过 %L1 行或 %L2 个单元格的上限。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>没有名为“%1”的工作表。现有工作表：%2。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别特征值</translation>
    </message>
    <message>
        <source>Spread over seeds</source>
        <translation>不同随机种子的范围</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序结果</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Learning set</source>
        <translation>学习样本</translation>
    </message>
    <message>
        <source>Check set</source>
        <translation>检验样本</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Fuzzy layer (fixed)</source>
        <translation>模糊层（固定）</translation>
    </message>
    <message>
        <source>Memberships T</source>
        <translation>相对隶属度 T</translation>
    </message>
    <message>
        <source>BP network %1</source>
        <translation>BP 网络 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n weight(s)</source>
        <translation>
            <numerusform>%n 个权值</numerusform>
        </translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与</translation>
    </message>
    <message>
        <source>Level (better to the right)</source>
        <translation>级别特征值（越靠右越好）</translation>
    </message>
    <message>
        <source>A chart&apos;s file must end in .png, .svg or .pdf.</source>
        <translation>图表文件须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Typical values</source>
        <translation>典型值</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>双侧</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>评语</translation>
    </message>
    <message numerus="yes">
        <source>The error goal was reached in %n epoch(s).</source>
        <translation>
            <numerusform>训练 %n 轮后达到误差目标。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error goal was not reached in %n epoch(s).</source>
        <translation>
            <numerusform>训练 %n 轮后仍未达到误差目标。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error stopped falling after %n epoch(s).</source>
        <translation>
            <numerusform>训练 %n 轮后误差不再下降。</numerusform>
        </translation>
    </message>
    <message>
        <source>The error grew without bound. Lower the learning rate.</source>
        <translation>误差发散，请降低学习率。</translation>
    </message>
    <message>
        <source>Training was stopped, and the best weights so far were kept.</source>
        <translation>训练已停止，保留了此前最好的权值。</translation>
    </message>
    <message>
        <source>Momentum, per sample</source>
        <translation>动量法（逐样本）</translation>
    </message>
    <message>
        <source>Momentum, batch</source>
        <translation>动量法（批量）</translation>
    </message>
    <message>
        <source>L-BFGS</source>
        <translation>L-BFGS</translation>
    </message>
    <message>
        <source>Levenberg–Marquardt</source>
        <translation>Levenberg–Marquardt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>等级 %1</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>无法评级</translation>
    </message>
    <message>
        <source>at best %1</source>
        <translation>至多为%1</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) cannot be read.</source>
        <translation>
            <numerusform>%n 个值无法识别。</numerusform>
        </translation>
    </message>
    <message>
        <source>Under half of the weight is measured.</source>
        <translation>有实测值的指标权重不足一半。</translation>
    </message>
    <message>
        <source>Set by the veto “%1”.</source>
        <translation>由一票否决指标“%1”决定。</translation>
    </message>
    <message>
        <source>A veto&apos;s value is missing.</source>
        <translation>一票否决指标缺少实测值。</translation>
    </message>
    <message numerus="yes">
        <source>%n missing value(s) took the mean level.</source>
        <translation>
            <numerusform>%n 个缺失值按平均级别特征值计。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n non-detect(s).</source>
        <translation>
            <numerusform>%n 个未检出值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) beyond the standard.</source>
        <translation>
            <numerusform>%n 个值超出标准范围。</numerusform>
        </translation>
    </message>
    <message>
        <source>Over %1 seeds the level runs from %2 to %3, and %4 give this grade.</source>
        <translation>%1 个随机种子的级别特征值为 %2 至 %3，其中 %4 个给出此等级。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n network(s), %2 s.</source>
        <translation>
            <numerusform>%1，%n 个网络，用时 %2 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training did not finish, so these grades are not reliable. Train again.</source>
        <translation>训练未完成，这些等级不可靠。请重新训练。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>加权评分</translation>
    </message>
    <message>
        <source>Fuzzy</source>
        <translation>模糊综合</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色聚类</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差指标</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>样本集</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在，是否替换？</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>正在写入表格…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Insert rows</source>
        <translation>插入行</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Move row up</source>
        <translation>上移一行</translation>
    </message>
    <message>
        <source>Move row down</source>
        <translation>下移一行</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The block has more columns than there is room for here.</source>
        <translation>粘贴内容的列数超出了此处的范围。</translation>
    </message>
    <message>
        <source>This table can have at most %L1 rows.</source>
        <translation>此表最多 %L1 行。</translation>
    </message>
    <message>
        <source>Move row</source>
        <translation>移动行</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>指标属性</translation>
    </message>
    <message>
        <source>There is no column for: %1.</source>
        <translation>以下指标没有对应的列：%1。</translation>
    </message>
    <message>
        <source>Import standards</source>
        <translation>导入评价标准</translation>
    </message>
    <message>
        <source>Import objects</source>
        <translation>导入评价对象</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>行列互换</translation>
    </message>
    <message>
        <source>Read as GB18030</source>
        <translation>按 GB18030 读取</translation>
    </message>
    <message>
        <source>Mark those indicators as not measured</source>
        <translation>这些指标不参评</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>This replaces the table in the project. Undo brings it back.</source>
        <translation>这将替换项目中现有的表格，可以撤销。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Headings in</source>
        <translation>表头位于</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Postgrade</source>
        <translation>关于 Postgrade(&amp;A)</translation>
    </message>
    <message>
        <source>Postgrade %1 grades projects against standards with a fuzzy BP network.</source>
        <translation>Postgrade %1 用模糊 BP 网络按评价标准评定项目成功度。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>正在打开项目…</translation>
    </message>
    <message>
        <source>Postgrade was not closed properly. Open the unsaved work on “%1”, from %2?</source>
        <translation>Postgrade 上次未正常关闭。是否打开“%1”在 %2 尚未保存的内容？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>指标体系</translation>
    </message>
    <message>
        <source>Project title</source>
        <translation>项目名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Type the first indicator in the row above, paste a table from Excel or Word, or import one.</source>
        <translation>在上面一行输入第一项指标，或从 Excel、Word 粘贴表格，或导入文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n indicator(s)</source>
        <translation>
            <numerusform>%n 项指标</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>评价对象</translation>
    </message>
    <message>
        <source>A row for each site or project, with its measured values. Each cell is tinted by its grade. Leave a cell blank if its value is missing.</source>
        <translation>每个安置点或项目占一行，填写其实测值。单元格按所属等级着色，缺失值请留空。</translation>
    </message>
    <message>
        <source>Type the first object in the row above, paste a table from Excel or Word, or import one.</source>
        <translation>在上面一行输入第一个对象，或从 Excel、Word 粘贴表格，或导入文件。</translation>
    </message>
    <message>
        <source>Membership matrix T</source>
        <translation>相对隶属度矩阵 T</translation>
    </message>
    <message>
        <source>Indicator levels</source>
        <translation>指标级别特征值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Standards</source>
        <translation>评价标准</translation>
    </message>
    <message>
        <source>Even a blank table can be exported, filled in with Excel, and imported again.</source>
        <translation>空白表格也可以导出，在 Excel 中填好后再导入。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>评价结果</translation>
    </message>
    <message>
        <source>Objects ranked by level. Click one to see what lies behind its grade.</source>
        <translation>评价对象按级别特征值排序。单击某个对象可查看其等级的由来。</translation>
    </message>
    <message>
        <source>Radar chart</source>
        <translation>雷达图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>已过期：%1</translation>
    </message>
    <message>
        <source>Enter some objects to see their grades here.</source>
        <translation>输入评价对象后，这里将显示其等级。</translation>
    </message>
    <message>
        <source>The grades appear here once the network is trained.</source>
        <translation>训练网络后，这里将显示评价等级。</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation>可以开始训练。</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>%L1 graded</source>
        <translation>已评 %L1 个</translation>
    </message>
    <message>
        <source>For each grade write a range (80~90), a limit (≤0.5), a typical value (85) or a rating (A). Check the last column to see how each row was read.</source>
        <translation>为每个等级填写区间（80~90）、限值（≤0.5）、典型值（85）或评语（A）。最后一列显示每行的指标属性，请核对。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Membership matrix R</source>
        <translation>相对隶属度矩阵 R</translation>
    </message>
    <message>
        <source>R appears once the standards have no problems.</source>
        <translation>评价标准没有问题后，这里将显示 R。</translation>
    </message>
    <message>
        <source>Membership matrix R, with a column for each level</source>
        <translation>相对隶属度矩阵 R（每列对应一个级别特征值）</translation>
    </message>
    <message>
        <source>Select a complete row to see its curve from value to level.</source>
        <translation>选择填写完整的一行，查看其实测值与级别特征值的关系曲线。</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s)</source>
        <translation>
            <numerusform>%n 个等级</numerusform>
        </translation>
    </message>
    <message>
        <source>Project post-evaluation: from your standards to grades that you can defend.</source>
        <translation>项目成功度后评价：从评价标准到经得起质询的等级。</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Type or paste your own indicators, standards and objects.</source>
        <translation>输入或粘贴自己的指标、评价标准和评价对象。</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Carry on with a saved .pgrade file.</source>
        <translation>继续处理已保存的 .pgrade 文件。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Projects that you save will be listed here.</source>
        <translation>保存过的项目将列在这里。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>网络训练</translation>
    </message>
    <message>
        <source>The BP network learns samples interpolated between your standards.</source>
        <translation>BP 网络学习在各级评价标准之间内插得到的样本。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络结构</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>This appears once the standards have no problems.</source>
        <translation>评价标准没有问题后，这里将显示内容。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Press Train to watch the error fall.</source>
        <translation>单击“训练”，观察误差下降。</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>已训练</translation>
    </message>
    <message>
        <source>Not trained</source>
        <translation>未训练</translation>
    </message>
    <message>
        <source>Postgrade project (*.pgrade)</source>
        <translation>Postgrade 项目 (*.pgrade)</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Saving the project…</source>
        <translation>正在保存项目…</translation>
    </message>
    <message>
        <source>Project success degree</source>
        <translation>项目成功度评价</translation>
    </message>
    <message>
        <source>Double-click to change</source>
        <translation>双击可修改</translation>
    </message>
    <message>
        <source>Tree of criteria</source>
        <translation>指标树</translation>
    </message>
    <message>
        <source>Edit criterion</source>
        <translation>编辑准则</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Add grade</source>
        <translation>添加等级</translation>
    </message>
    <message>
        <source>typical values, in the middle of each grade</source>
        <translation>典型值（位于各等级中间）</translation>
    </message>
    <message>
        <source>limits, each closing its grade</source>
        <translation>限值（各等级的界限）</translation>
    </message>
    <message>
        <source>Best grade</source>
        <translation>最优等级</translation>
    </message>
    <message>
        <source>Plain numbers are</source>
        <translation>不带符号的数值是</translation>
    </message>
    <message>
        <source>Choose the best grade</source>
        <translation>选择最优等级</translation>
    </message>
    <message>
        <source>Choose what plain numbers are</source>
        <translation>选择数值的含义</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Default colour</source>
        <translation>默认颜色</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Insert a grade before</source>
        <translation>在前面插入等级</translation>
    </message>
    <message>
        <source>Remove this grade</source>
        <translation>删除此等级</translation>
    </message>
    <message>
        <source>Colour and place of grade %1</source>
        <translation>等级 %1 的颜色和位置</translation>
    </message>
    <message>
        <source>Rename grade</source>
        <translation>重命名等级</translation>
    </message>
    <message>
        <source>Remove grade</source>
        <translation>删除等级</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Steps c</source>
        <translation>内插份数 c</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐含节点数</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>训练算法</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Error goal</source>
        <translation>误差目标</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>最大轮数</translation>
    </message>
    <message>
        <source>Change setting</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Encoding of CSV files, such as GB18030 (default: UTF-8)</source>
        <translation>CSV 文件的编码，如 GB18030（默认 UTF-8）</translation>
    </message>
    <message>
        <source>Sheet to read from a workbook</source>
        <translation>要读取的工作表</translation>
    </message>
    <message>
        <source>How results are printed</source>
        <translation>结果的输出格式</translation>
    </message>
    <message>
        <source>Threads to use (default: one for each core)</source>
        <translation>线程数（默认每个核心一个）</translation>
    </message>
    <message>
        <source>A saved project, whose network is used</source>
        <translation>已保存的项目，使用其中的网络</translation>
    </message>
    <message>
        <source>Table with a row per indicator and a column per grade</source>
        <translation>每行一项指标、每列一个等级的表格</translation>
    </message>
    <message>
        <source>Table with a row per object and a column per indicator</source>
        <translation>每行一个对象、每列一项指标的表格</translation>
    </message>
    <message>
        <source>Table of one object&apos;s shares of votes</source>
        <translation>单个对象的得票比例表</translation>
    </message>
    <message>
        <source>What plain numbers in the standards are</source>
        <translation>评价标准中不带符号的数值的含义</translation>
    </message>
    <message>
        <source>Which grade is the best</source>
        <translation>哪一端的等级最优</translation>
    </message>
    <message>
        <source>Leave out indicators that have no column</source>
        <translation>没有对应列的指标不参评</translation>
    </message>
    <message>
        <source>Save the project, with its network</source>
        <translation>保存项目及其网络</translation>
    </message>
    <message>
        <source>Write the interpolated samples (.csv or .xlsx)</source>
        <translation>写出内插样本（.csv 或 .xlsx）</translation>
    </message>
    <message>
        <source>Write the table of results too (.csv or .xlsx)</source>
        <translation>同时写出结果表（.csv 或 .xlsx）</translation>
    </message>
    <message>
        <source>File to write (.png, .svg or .pdf)</source>
        <translation>要写入的文件（.png、.svg 或 .pdf）</translation>
    </message>
    <message>
        <source>Postgrade grades projects against standards with a fuzzy BP network.</source>
        <translation>Postgrade 用模糊 BP 网络按评价标准评定项目成功度。</translation>
    </message>
    <message>
        <source>Train a network and grade objects</source>
        <translation>训练网络并评定对象的等级</translation>
    </message>
    <message>
        <source>Draw a chart of a project</source>
        <translation>绘制项目的图表</translation>
    </message>
    <message>
        <source>Show a file&apos;s cells as they are read</source>
        <translation>显示从文件中读到的单元格</translation>
    </message>
    <message>
        <source>Nothing in the study is called “%1”.</source>
        <translation>项目中没有名为“%1”的内容。</translation>
    </message>
    <message>
        <source>The project has no objects.</source>
        <translation>项目中没有评价对象。</translation>
    </message>
    <message>
        <source>Give a project, or --standards and --objects.</source>
        <translation>请给出项目，或给出 --standards 和 --objects。</translation>
    </message>
    <message>
        <source>Give --objects too.</source>
        <translation>还需给出 --objects。</translation>
    </message>
    <message>
        <source>The network&apos;s own settings need --method published.</source>
        <translation>网络本身的设置需要 --method published。</translation>
    </message>
    <message>
        <source>There is no column for: %1. Add the columns, or leave these indicators out with --measured-only.</source>
        <translation>以下指标没有对应的列：%1。请补上这些列，或用 --measured-only 使其不参评。</translation>
    </message>
    <message>
        <source>Add --values typical or --values limits.</source>
        <translation>请加上 --values typical 或 --values limits。</translation>
    </message>
    <message>
        <source>Add --best first or --best last.</source>
        <translation>请加上 --best first 或 --best last。</translation>
    </message>
    <message>
        <source>There are more problems.</source>
        <translation>还有更多问题。</translation>
    </message>
    <message>
        <source>No indicator is measured.</source>
        <translation>没有参评的指标。</translation>
    </message>
    <message>
        <source>No stored network fits these standards and settings, so one is trained now.</source>
        <translation>项目中没有与当前评价标准和设置相符的网络，现重新训练。</translation>
    </message>
    <message>
        <source>The command uses this file already, and will not overwrite it.</source>
        <translation>该命令已在使用此文件，不会覆盖它。</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list</extracomment>
        <translation>，</translation>
    </message>
    <message>
        <source>The known grade is missing.</source>
        <translation>缺少已知等级。</translation>
    </message>
    <message>
        <source>“%1” is neither a grade&apos;s name nor a number from 1 to %2.</source>
        <translation>“%1”既不是等级名称，也不是 1 到 %2 的数字。</translation>
    </message>
    <message>
        <source>“%1” is a date, which a spreadsheet makes of a fraction. Write =1/3 or 0.33.</source>
        <translation>“%1”是日期：电子表格会把分数变成日期。请写 =1/3 或 0.33。</translation>
    </message>
    <message>
        <source>“%1” is not a ratio such as 3 or 1/3.</source>
        <translation>“%1”不是 3、1/3 这样的比值。</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>总目标</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) not compared yet.</source>
        <translation>
            <numerusform>还有 %n 对未比较。</numerusform>
        </translation>
    </message>
    <message>
        <source>Weights from the data need two or more objects whose values differ.</source>
        <translation>客观赋权需要至少两个取值不同的对象。</translation>
    </message>
    <message>
        <source>The importance must be one of: %1.</source>
        <translation>重要性须为：%1。</translation>
    </message>
    <message>
        <source>It has no weight from the data. Compute the weights again.</source>
        <translation>该指标没有客观权重，请重新计算。</translation>
    </message>
    <message>
        <source>important</source>
        <translation>重要</translation>
    </message>
    <message>
        <source>secondary</source>
        <translation>次重要</translation>
    </message>
    <message>
        <source>unimportant</source>
        <translation>不重要</translation>
    </message>
    <message>
        <source>These are not in the table, so their scores go too: %1.</source>
        <translation>表中没有这些对象，其专家评分也一并删除：%1。</translation>
    </message>
    <message>
        <source>Precedents need a column headed “grade”.</source>
        <translation>已评样本表需要一列“等级”。</translation>
    </message>
    <message>
        <source>A project can have at most %L1 precedents.</source>
        <translation>一个项目最多有 %L1 个已评样本。</translation>
    </message>
    <message>
        <source>“%1” is not in the table, so its scores and precedents&apos; values go too.</source>
        <translation>表中没有“%1”，其专家评分和已评样本数值也一并删除。</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时期</translation>
    </message>
    <message>
        <source>Known grade</source>
        <translation>已知等级</translation>
    </message>
    <message>
        <source>For each pair, fill in one of its two cells: in the row of the one that matters more.</source>
        <translation>每一对只需填两格中的一格：填在更重要一方所在的行。</translation>
    </message>
    <message>
        <source>1 equally, 3 a little more, 5 clearly more, 7 much more, 9 extremely more; 2, 4, 6 and 8 lie between.</source>
        <translation>1 同等重要，3 稍微重要，5 明显重要，7 强烈重要，9 极端重要；2、4、6、8 为中间值。</translation>
    </message>
    <message>
        <source>Pairwise comparisons</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>Enter the objects first: the sheets have a row for each.</source>
        <translation>请先输入评价对象：评分表中每个对象占一行。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>There is nothing for the experts to score or compare.</source>
        <translation>没有需要专家评分或比较的内容。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file.</source>
        <translation>“%1”不能用作文件名。</translation>
    </message>
    <message>
        <source>The file exists already. Choose another folder.</source>
        <translation>文件已存在，请另选文件夹。</translation>
    </message>
    <message>
        <source>No scores or pairwise comparisons are filled in.</source>
        <translation>没有填写任何评分或两两比较。</translation>
    </message>
    <message numerus="yes">
        <source>The scores take the place of %n value(s) of the objects.</source>
        <translation>
            <numerusform>专家评分取代了对象原有的 %n 个数值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier score(s) of the same experts changed.</source>
        <translation>
            <numerusform>这些专家先前的 %n 个评分已更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>A project can have at most %1 experts.</source>
        <translation>一个项目最多有 %1 位专家。</translation>
    </message>
    <message>
        <source>“%1” has scored this already. Give each expert&apos;s file a name of its own.</source>
        <translation>“%1”已评过此项。请给每位专家的文件取不同的名称。</translation>
    </message>
    <message>
        <source>“%1” is not an indicator or a criterion in “%2”.</source>
        <translation>“%1”不是“%2”下的指标或准则。</translation>
    </message>
    <message>
        <source>“%1” should be %2, going by the other cell for “%3” and “%4”.</source>
        <translation>按“%3”与“%4”的另一格，“%1”应为 %2。</translation>
    </message>
    <message>
        <source>The project has no object called “%1”.</source>
        <translation>项目中没有名为“%1”的对象。</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总评</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Levels that the object would gain with this indicator in the best grade</source>
        <translation>该指标达到最优等级时，对象可提升的级别特征值</translation>
    </message>
    <message>
        <source>%1 (%2, a veto)</source>
        <translation>%1（%2，一票否决）</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>级别特征值 %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1由 %2 改善到 %3</translation>
    </message>
    <message>
        <source>To reach %1: %2.</source>
        <extracomment>Between the changes that together reach a grade</extracomment>
        <translation>达到%1的途径：%2。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>It has the best grade already.</source>
        <translation>已是最优等级。</translation>
    </message>
    <message>
        <source>No way to a better grade was found.</source>
        <translation>未找到提升等级的途径。</translation>
    </message>
    <message>
        <source>BP network</source>
        <translation>BP 网络</translation>
    </message>
    <message>
        <source>BP network with vetoes</source>
        <translation>BP 网络（含一票否决）</translation>
    </message>
    <message>
        <source>Fuzzy comprehensive evaluation, %1</source>
        <translation>模糊综合评价 %1</translation>
    </message>
    <message>
        <source>Grey clustering</source>
        <translation>灰色聚类法</translation>
    </message>
    <message>
        <source>Worst indicator</source>
        <translation>最差指标法</translation>
    </message>
    <message>
        <source>The rank runs from %1 to %2.</source>
        <translation>名次在第 %1 至第 %2 之间。</translation>
    </message>
    <message>
        <source>Past %L1 objects, sensitivity is worked out for one object at a time.</source>
        <translation>对象超过 %L1 个时，敏感性只能逐个对象计算。</translation>
    </message>
    <message>
        <source>Grade kept (%)</source>
        <translation>等级不变（%）</translation>
    </message>
    <message>
        <source>Rank kept (%)</source>
        <translation>名次不变（%）</translation>
    </message>
    <message>
        <source>Best rank</source>
        <translation>最好名次</translation>
    </message>
    <message>
        <source>Worst rank</source>
        <translation>最差名次</translation>
    </message>
    <message>
        <source>Objects by indicators</source>
        <translation>对象—指标热力图</translation>
    </message>
    <message>
        <source>%L1 of the objects, at even steps of rank</source>
        <translation>按名次等距抽取的 %L1 个对象</translation>
    </message>
    <message>
        <source>Levels, coloured by grade</source>
        <translation>级别特征值，按等级着色</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>变化趋势</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>提升幅度</translation>
    </message>
    <message>
        <source>Mean without the highest and lowest</source>
        <translation>去掉最高分和最低分后平均</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>All scores</source>
        <translation>全部评分</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>项数</translation>
    </message>
    <message>
        <source>Kendall&apos;s W</source>
        <translation>肯德尔 W 系数</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>是否显著</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Leniency</source>
        <translation>宽严偏差</translation>
    </message>
    <message>
        <source>Distance from the others</source>
        <translation>与其他专家的差距</translation>
    </message>
    <message>
        <source>Stands apart</source>
        <translation>意见偏离</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) typed among the objects overrule the scores.</source>
        <translation>
            <numerusform>对象表中直接输入的 %n 个数值取代了专家评分。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 (%3)</source>
        <translation>%1/%2（%3）</translation>
    </message>
    <message>
        <source>leave-one-out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>%1-fold</source>
        <translation>%1 折</translation>
    </message>
    <message>
        <source>In %1 cross-validation the network gives the known grade for %2, and the weighted mean for %3.</source>
        <translation>经%1交叉验证，网络与已知等级相符的有 %2，加权平均法相符的有 %3。</translation>
    </message>
    <message>
        <source>The weights count for as much as %1 precedents.</source>
        <translation>权重的作用相当于 %1 个已评样本。</translation>
    </message>
    <message>
        <source>Networks from %1 seeds are averaged. Their levels lie %2 apart on average, and all give the same grade to %3 of the precedents.</source>
        <translation>结果为 %1 个随机种子所得网络的平均。各网络的级别特征值平均相差 %2，其中 %3 个已评样本的等级完全一致。</translation>
    </message>
    <message>
        <source>The weighted mean gives the known grade for %1.</source>
        <translation>加权平均法与已知等级相符的有 %1。</translation>
    </message>
    <message>
        <source>Its grade is better than that of any of its indicators.</source>
        <translation>其等级优于它的任何一项指标。</translation>
    </message>
    <message>
        <source>Its grade is worse than that of any of its indicators.</source>
        <translation>其等级差于它的任何一项指标。</translation>
    </message>
    <message>
        <source>Its grade is better than the veto “%1” allows.</source>
        <translation>其等级优于一票否决指标“%1”所允许的等级。</translation>
    </message>
    <message>
        <source>“%1” has a better grade, but is better in no indicator.</source>
        <translation>“%1”没有一项指标更好，等级却更高。</translation>
    </message>
    <message>
        <source>Precedent</source>
        <translation>已评样本</translation>
    </message>
    <message>
        <source>Network, cross-validated</source>
        <translation>网络（交叉验证）</translation>
    </message>
    <message>
        <source>Weighted mean</source>
        <translation>加权平均法</translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation>矛盾之处</translation>
    </message>
    <message>
        <source>Grade given</source>
        <translation>判定等级</translation>
    </message>
    <message>
        <source>Agrees with %1</source>
        <translation>相符 %1</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>网络学到的</translation>
    </message>
    <message>
        <source>All experts</source>
        <translation>全体专家</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>等权</translation>
    </message>
    <message>
        <source>Importance classes</source>
        <translation>重要性分级</translation>
    </message>
    <message>
        <source>AHP</source>
        <translation>层次分析法</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>直接输入</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵权法</translation>
    </message>
    <message>
        <source>CRITIC</source>
        <translation>CRITIC 法</translation>
    </message>
    <message>
        <source>The weights were computed from the data (%1).</source>
        <translation>权重由数据计算得出（%1）。</translation>
    </message>
    <message>
        <source>The weights are a blend: %1 judged (%2), and %3 computed from the data (%4).</source>
        <translation>采用组合权重：主观权重（%2）占 %1，客观权重（%4）占 %3。</translation>
    </message>
    <message>
        <source>The weights are equal.</source>
        <translation>各指标权重相等。</translation>
    </message>
    <message>
        <source>Important, secondary and unimportant indicators are weighted %1 : %2 : %3.</source>
        <translation>重要、次重要、不重要指标的权重之比为 %1 : %2 : %3。</translation>
    </message>
    <message>
        <source>The weights are as the evaluator gave them, or equal if none were given.</source>
        <translation>权重由评价者给定；未给定时取等权。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>判断矩阵</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>λmax = %1, CI = %2, CR = %3: inconsistent, as CR is not under 0.1.</source>
        <translation>λmax = %1，CI = %2，CR = %3：CR 不小于 0.1，未通过一致性检验。</translation>
    </message>
    <message>
        <source>The judgement that fits least is “%1” against “%2”: it is %3, and the others imply %4.</source>
        <translation>最不协调的判断是“%1”对“%2”：现为 %3，按其他判断应为 %4。</translation>
    </message>
    <message>
        <source>Of the first network, on scaled values</source>
        <translation>第一个网络，按归一化数值计</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐含层</translation>
    </message>
    <message>
        <source>Fuzzy evaluation</source>
        <translation>模糊综合评价法</translation>
    </message>
    <message numerus="yes">
        <source>It learnt from %n precedent(s).</source>
        <translation>
            <numerusform>已学习 %n 个已评样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>The block has more rows than there is room for here.</source>
        <translation>粘贴内容的行数超出了此处可容纳的范围。</translation>
    </message>
    <message>
        <source>Import precedents</source>
        <translation>导入已评样本</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>A template keeps all but the objects. Its name:</source>
        <translation>模板保留评价对象以外的全部内容。模板名称：</translation>
    </message>
    <message>
        <source>Replace the template “%1”?</source>
        <translation>替换模板“%1”吗？</translation>
    </message>
    <message>
        <source>Save as a &amp;template…</source>
        <translation>另存为模板(&amp;T)…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove an expert</source>
        <translation>删除专家</translation>
    </message>
    <message>
        <source>Who stands apart</source>
        <translation>意见偏离</translation>
    </message>
    <message>
        <source>Pool scores by</source>
        <translation>评分汇总方式</translation>
    </message>
    <message>
        <source>Blank sheets…</source>
        <translation>空白评分表…</translation>
    </message>
    <message>
        <source>Import sheets…</source>
        <translation>导入评分表…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>This step is optional. With objects and experts, each expert&apos;s scores appear here.</source>
        <translation>此步可跳过。有了评价对象和专家后，这里显示每位专家的评分。</translation>
    </message>
    <message numerus="yes">
        <source>%n expert(s)</source>
        <translation>
            <numerusform>%n 位专家</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out empty indicators</source>
        <translation>排除无数据的指标</translation>
    </message>
    <message>
        <source>Marks the indicators that have no value as not measured.</source>
        <translation>把没有任何数值的指标标为不参评。</translation>
    </message>
    <message>
        <source>Add a period…</source>
        <translation>添加时期…</translation>
    </message>
    <message>
        <source>Add a period</source>
        <translation>添加时期</translation>
    </message>
    <message>
        <source>Which period are the present values of?</source>
        <translation>现有数值属于哪个时期？</translation>
    </message>
    <message>
        <source>Name the new period, such as Before, Planned or a year:</source>
        <translation>新时期的名称，如搬迁前、规划目标或某一年：</translation>
    </message>
    <message>
        <source>Precedents</source>
        <translation>已评样本</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可跳过</translation>
    </message>
    <message>
        <source>Objects whose grade is known, such as past verdicts. From them the network learns which indicators matter, and how far one bad indicator drags an object down.</source>
        <translation>已评样本是等级已知的对象，如以往的评审结论。网络从中学习哪些指标重要，以及一项差的指标对总体等级的影响程度。</translation>
    </message>
    <message>
        <source>Grades and contradictions</source>
        <translation>等级与矛盾</translation>
    </message>
    <message>
        <source>This step is optional. Type, paste or import a table like that of the objects, with one more column for the known grade.</source>
        <translation>此步可跳过。可输入、粘贴或导入与对象表相同的表格，另加一列已知等级。</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>相符程度</translation>
    </message>
    <message>
        <source>This appears once the network has learnt the precedents.</source>
        <translation>网络学习已评样本后在此显示。</translation>
    </message>
    <message>
        <source>This appears once there are precedents, and nothing has a problem.</source>
        <translation>有了已评样本且各步没有问题后在此显示。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln precedent(s)</source>
        <translation>
            <numerusform>%Ln 个已评样本</numerusform>
        </translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>准则层</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感性</translation>
    </message>
    <message>
        <source>Trend of the object</source>
        <translation>该对象的变化趋势</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>各时期</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>详细解释</translation>
    </message>
    <message>
        <source>Operator of the fuzzy cross-check</source>
        <translation>模糊综合评价算子</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Remove the template “%1”?</source>
        <translation>删除模板“%1”吗？</translation>
    </message>
    <message>
        <source>Your templates</source>
        <translation>我的模板</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Published set-ups</source>
        <translation>文献中的设置</translation>
    </message>
    <message>
        <source>How much each indicator counts: as you or a panel judge it, as the data suggest, or a blend of the two.</source>
        <translation>各指标的权重：可由您或专家判断，可由数据计算，也可两者组合。</translation>
    </message>
    <message>
        <source>Enter the indicators first.</source>
        <translation>请先输入指标。</translation>
    </message>
    <message>
        <source>Nothing is compared yet.</source>
        <translation>尚未作任何比较。</translation>
    </message>
    <message>
        <source>This appears once the weights have no problems.</source>
        <translation>权重没有问题后在此显示。</translation>
    </message>
    <message>
        <source>Inconsistent</source>
        <translation>一致性未通过</translation>
    </message>
    <message>
        <source>Import filled sheets</source>
        <translation>导入填好的评分表</translation>
    </message>
    <message>
        <source>Add an expert</source>
        <translation>添加专家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>专家%1</translation>
    </message>
    <message>
        <source>Ask for pairwise comparisons too</source>
        <translation>同时请专家作两两比较</translation>
    </message>
    <message>
        <source>Blank sheets</source>
        <translation>空白评分表</translation>
    </message>
    <message>
        <source>Experts, one to a line</source>
        <translation>专家（每行一位）</translation>
    </message>
    <message>
        <source>Indicators to score</source>
        <translation>需要评分的指标</translation>
    </message>
    <message>
        <source>Each expert gets a workbook under their name. Import the workbooks once they are filled in.</source>
        <translation>每位专家得到一个以其姓名命名的工作簿。填好后再导入。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Name at least one expert.</source>
        <translation>请至少填写一位专家。</translation>
    </message>
    <message>
        <source>Writing the sheets…</source>
        <translation>正在写入评分表…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Cross-checks</source>
        <translation>对比验证</translation>
    </message>
    <message>
        <source>Value of the chosen indicator</source>
        <translation>所选指标的数值</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>较差</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>较好</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>假设情形：%1</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试算</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设值</translation>
    </message>
    <message>
        <source>Evaluator</source>
        <translation>评价者</translation>
    </message>
    <message>
        <source>A panel, AHP and periods (illustrative)</source>
        <translation>专家评分、层次分析与多时期（示例）</translation>
    </message>
    <message>
        <source>Six made-up sites, before, as planned and in three years, with five made-up experts.</source>
        <translation>六个虚构安置点的搬迁前、规划和三个年份的数据，五位虚构专家。</translation>
    </message>
    <message>
        <source>Learning from precedents (illustrative)</source>
        <translation>从已评样本中学习（示例）</translation>
    </message>
    <message>
        <source>Sixty made-up past verdicts teach the network what matters.</source>
        <translation>用六十个虚构的往期结论，让网络学习各指标的重要程度。</translation>
    </message>
    <message>
        <source>Hydropower resettlement</source>
        <translation>水电移民安置</translation>
    </message>
    <message>
        <source>20 indicators under six criteria. The thresholds and weights are illustrative.</source>
        <translation>六个准则下的 20 项指标。评价标准和权重仅为示例。</translation>
    </message>
    <message>
        <source>Twelve usual aspects, each rated from A to E. Their importance is illustrative.</source>
        <translation>十二个常用方面，各按 A 至 E 评级。重要性仅为示例。</translation>
    </message>
    <message>
        <source>Development-bank rating</source>
        <translation>开发银行项目评级</translation>
    </message>
    <message>
        <source>Relevance, effectiveness, efficiency and sustainability. Illustrative: each bank has its own cut-offs.</source>
        <translation>相关性、效果、效率和可持续性。仅为示例：各银行的分界值不同。</translation>
    </message>
    <message>
        <source>Computer-network security</source>
        <translation>计算机网络安全</translation>
    </message>
    <message>
        <source>17 scored indicators, grades A to D. The AHP judgements are illustrative.</source>
        <translation>17 项打分指标，分 A 至 D 四级。层次分析判断仅为示例。</translation>
    </message>
    <message>
        <source>Groundwater, GB/T 14848-2017</source>
        <translation>地下水 GB/T 14848-2017</translation>
    </message>
    <message>
        <source>Complete the steps before this one first.</source>
        <translation>请先完成前面的步骤。</translation>
    </message>
    <message>
        <source>The standards, weights, precedents or settings have changed. Train again.</source>
        <translation>评价标准、权重、已评样本或设置已更改，请重新训练。</translation>
    </message>
    <message>
        <source>Your own template, saved on %1.</source>
        <translation>我的模板，保存于 %1。</translation>
    </message>
    <message>
        <source>Only a grading study can be a template.</source>
        <translation>只有等级评价项目可以存为模板。</translation>
    </message>
    <message>
        <source>There is no template called “%1”.</source>
        <translation>没有名为“%1”的模板。</translation>
    </message>
    <message>
        <source>Use the implied value</source>
        <translation>采用建议值</translation>
    </message>
    <message>
        <source>Make the rest equal</source>
        <translation>其余设为同等重要</translation>
    </message>
    <message>
        <source>Whose judgements</source>
        <translation>判断者</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>判断矩阵列表</translation>
    </message>
    <message>
        <source>Judgement matrix</source>
        <translation>判断矩阵</translation>
    </message>
    <message>
        <source>Add an expert…</source>
        <translation>添加专家…</translation>
    </message>
    <message numerus="yes">
        <source>%n to compare</source>
        <translation>
            <numerusform>%n 对待比较</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter two or more indicators to compare.</source>
        <translation>请输入至少两项指标再作比较。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>This matters more</source>
        <translation>这一方更重要</translation>
    </message>
    <message>
        <source>They matter equally.</source>
        <translation>两者同等重要。</translation>
    </message>
    <message>
        <source>“%1” matters a little more.</source>
        <translation>“%1”稍微重要。</translation>
    </message>
    <message>
        <source>“%1” matters clearly more.</source>
        <translation>“%1”明显重要。</translation>
    </message>
    <message>
        <source>“%1” matters much more.</source>
        <translation>“%1”强烈重要。</translation>
    </message>
    <message>
        <source>“%1” matters extremely more.</source>
        <translation>“%1”极端重要。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>比较对</translation>
    </message>
    <message>
        <source>Judged weights</source>
        <translation>主观权重</translation>
    </message>
    <message>
        <source>Their share</source>
        <translation>所占比例</translation>
    </message>
    <message>
        <source>Weights from the data</source>
        <translation>客观权重</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Compute again</source>
        <translation>重新计算</translation>
    </message>
    <message>
        <source>They stay as they were computed, so that a new object changes no other&apos;s grade.</source>
        <translation>客观权重算出后保持不变，因此新增对象不会改变其他对象的等级。</translation>
    </message>
    <message>
        <source>Computing the weights…</source>
        <translation>正在计算权重…</translation>
    </message>
    <message>
        <source>Object to explain (default: the best)</source>
        <translation>要解释的对象（默认：最优者）</translation>
    </message>
    <message>
        <source>Its period (default: the latest)</source>
        <translation>所属时期（默认：最近一期）</translation>
    </message>
    <message>
        <source>What if it had this value? The project is not changed</source>
        <translation>假设取该值会怎样？不修改项目</translation>
    </message>
    <message>
        <source>“%1” is not an indicator of the study, = and a value.</source>
        <translation>“%1”不是“参评指标=数值”的形式。</translation>
    </message>
    <message>
        <source>Say why an object has its grade, and what would change it</source>
        <translation>解释对象为何得此等级，以及怎样能改变</translation>
    </message>
    <message>
        <source>Which table is printed and written (default: results)</source>
        <translation>输出哪张表（默认：results）</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 不在 %2 与 %3 之间。</translation>
    </message>
    <message>
        <source>Each gets a workbook of that name</source>
        <translation>每位专家得到一个同名工作簿</translation>
    </message>
    <message>
        <source>Folder to write them to</source>
        <translation>写入的文件夹</translation>
    </message>
    <message>
        <source>To be scored (default: qualitative ones, and those without values)</source>
        <translation>需要评分的指标（默认：定性指标和没有数值的指标）</translation>
    </message>
    <message>
        <source>Write blank sheets for an expert panel</source>
        <translation>为专家组生成空白评分表</translation>
    </message>
    <message>
        <source>The project has no precedents.</source>
        <translation>项目中没有已评样本。</translation>
    </message>
    <message>
        <source>Give the matrices with --panel.</source>
        <translation>请用 --panel 给出判断矩阵。</translation>
    </message>
    <message>
        <source>This is a prediction study. Use postgrade predict.</source>
        <translation>这是预测研究，请使用 postgrade predict。</translation>
    </message>
    <message>
        <source>Begin with a template or an example (see postgrade templates)</source>
        <translation>从模板或示例开始（见 postgrade templates）</translation>
    </message>
    <message>
        <source>Table of objects with a column for their known grade</source>
        <translation>带有已知等级列的对象表</translation>
    </message>
    <message>
        <source>An expert&apos;s scores or pairwise comparisons, or a folder of them</source>
        <translation>专家的评分或两两比较，或存放它们的文件夹</translation>
    </message>
    <message>
        <source>Keep a project, without its objects, as a template of that name</source>
        <translation>把项目（不含对象）存为同名模板</translation>
    </message>
    <message>
        <source>Remove one of your own templates</source>
        <translation>删除自己的模板</translation>
    </message>
    <message>
        <source>There is a template called “%1” already.</source>
        <translation>已有名为“%1”的模板。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>List the templates and examples, or keep your own</source>
        <translation>列出模板和示例，或保存自己的模板</translation>
    </message>
    <message>
        <source>--class-weights takes three numbers, such as 3,2,1.</source>
        <translation>--class-weights 需要三个数，如 3,2,1。</translation>
    </message>
    <message>
        <source>Where the weights come from (default: the tables)</source>
        <translation>权重的来源（默认：表中所给）</translation>
    </message>
    <message>
        <source>Blend the weights with ones computed from the objects</source>
        <translation>与由对象数据算出的权重组合</translation>
    </message>
    <message>
        <source>Share of the computed weights (default: 0.5)</source>
        <translation>客观权重所占比例（默认：0.5）</translation>
    </message>
    <message>
        <source>Weights of the importance classes (default: 3,2,1)</source>
        <translation>各重要性等级的权重（默认：3,2,1）</translation>
    </message>
    <message>
        <source>Make an indicator a veto</source>
        <translation>把某指标设为一票否决</translation>
    </message>
    <message>
        <source>How the experts&apos; scores are pooled (default: mean)</source>
        <translation>专家评分的汇总方式（默认：mean）</translation>
    </message>
    <message>
        <source>Of fuzzy comprehensive evaluation (default: product-sum)</source>
        <translation>模糊综合评价算子（默认：product-sum）</translation>
    </message>
    <message>
        <source>A blend needs judged weights and --blend.</source>
        <translation>组合权重需要主观权重和 --blend。</translation>
    </message>
    <message>
        <source>Their own judgements are inconsistent: %1.</source>
        <translation>这些专家本人的判断未通过一致性检验：%1。</translation>
    </message>
    <message>
        <source>fine</source>
        <translation>细纹理</translation>
    </message>
    <message>
        <source>coarse</source>
        <translation>粗纹理</translation>
    </message>
    <message>
        <source>The region %1 is too small: texture needs at least 2 × 2 pixels.</source>
        <translation>区域 %1 太小：计算纹理至少需要 2 × 2 像素。</translation>
    </message>
    <message>
        <source>The region %1 reaches outside the image, which has %2 × %3 pixels. X and Y are the region&apos;s top left corner, and count from 0.</source>
        <translation>区域 %1 超出了图像范围，图像为 %2 × %3 像素。X、Y 是区域的左上角，从 0 起算。</translation>
    </message>
    <message>
        <source>A study can have at most %L1 regions, with %L2 pixels in all.</source>
        <translation>一项研究最多可有 %L1 个区域，像素总数不超过 %L2。</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>“%1” is a negative concentration. Leave a missing value blank, and write ND for a non-detect.</source>
        <translation>浓度“%1”为负数。缺测请留空，未检出请写 ND。</translation>
    </message>
    <message>
        <source>The table has no rows yet.</source>
        <translation>表中还没有数据行。</translation>
    </message>
    <message>
        <source>Choose a target: the column to predict.</source>
        <translation>请选择输出变量，即要预测的列。</translation>
    </message>
    <message>
        <source>Choose at least one input, or give lags for a time series.</source>
        <translation>请至少选择一个输入变量，或为时间序列设置滞后阶数。</translation>
    </message>
    <message>
        <source>Only one column can give the groups, and one the check rows.</source>
        <translation>分组列和检验样本标记列各自只能有一列。</translation>
    </message>
    <message>
        <source>A time series cannot have groups.</source>
        <translation>时间序列不能分组。</translation>
    </message>
    <message>
        <source>Each column needs a name of its own.</source>
        <translation>每一列都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>A target of classes must be the only target, and cannot be a time series.</source>
        <translation>类别型输出必须是唯一的输出，且不能用于时间序列。</translation>
    </message>
    <message>
        <source>A classifier needs at least two classes.</source>
        <translation>分类至少需要两个类别。</translation>
    </message>
    <message>
        <source>Selection by t-test needs a target of classes.</source>
        <translation>t 检验筛选只适用于类别型输出。</translation>
    </message>
    <message>
        <source>With its categories and lags, the network would pass the limit of %L1 inputs or %L2 outputs.</source>
        <translation>展开类别和滞后后，网络将超过 %L1 个输入或 %L2 个输出的上限。</translation>
    </message>
    <message>
        <source>With its categories and lags, the table would pass the limit of %L1 cells.</source>
        <translation>展开类别和滞后后，表格将超过 %L1 个单元格的上限。</translation>
    </message>
    <message>
        <source>The network would pass the limit of %L1 weights. Use fewer hidden units.</source>
        <translation>网络将超过 %L1 个权值的上限。请减少隐含层节点数。</translation>
    </message>
    <message>
        <source>A %1 output cannot reach values scaled to %2…%3. Scale them to 0,1 or use purelin.</source>
        <translation>%1 输出层达不到归一化区间 %2…%3。请归一化到 0,1，或改用 purelin。</translation>
    </message>
    <message>
        <source>“%1” is earlier than the row above. Sort a time series from oldest to newest.</source>
        <translation>“%1”早于上一行。请将时间序列按从早到晚排序。</translation>
    </message>
    <message numerus="yes">
        <source>The times jump in %n place(s). Rows are taken as evenly spaced, so give a skipped time a row with blank values.</source>
        <translation>
            <numerusform>时间有 %n 处跳跃。各行按等间隔处理，缺少的时刻请补一行并将数值留空。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” only counts the time, so it is no input.</source>
        <translation>“%1”只是计时，不用作输入。</translation>
    </message>
    <message>
        <source>There are more than %1 different texts, too many for categories. Leave the column out.</source>
        <translation>不同的文本超过 %1 种，不能作为类别。请不使用此列。</translation>
    </message>
    <message>
        <source>The column has no values. Fill it in, or leave it out.</source>
        <translation>此列没有数值。请填写，或不使用此列。</translation>
    </message>
    <message>
        <source>“%1” has the same value in every row.</source>
        <translation>“%1”在每一行的值都相同。</translation>
    </message>
    <message>
        <source>“%1” occurs only once in “%2”. Is it mistyped?</source>
        <translation>“%1”在“%2”中只出现一次，是否输入有误？</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 至 %2 的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 至 %2 的数</translation>
    </message>
    <message>
        <source>auto, or %1</source>
        <translation>auto，或 %1</translation>
    </message>
    <message>
        <source>some of %1</source>
        <translation>%1 中的若干项</translation>
    </message>
    <message>
        <source>Fill in the training mean</source>
        <translation>用训练集均值填补</translation>
    </message>
    <message>
        <source>Leave the row out</source>
        <translation>剔除该行</translation>
    </message>
    <message>
        <source>By t-test or ANOVA (p &lt; 0.05)</source>
        <translation>t 检验或方差分析（p &lt; 0.05）</translation>
    </message>
    <message>
        <source>Use all inputs</source>
        <translation>使用全部输入</translation>
    </message>
    <message>
        <source>Holdout</source>
        <translation>留出法</translation>
    </message>
    <message>
        <source>k-fold cross-validation</source>
        <translation>k 折交叉验证</translation>
    </message>
    <message>
        <source>Named check rows</source>
        <translation>指定检验样本</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>不检验</translation>
    </message>
    <message>
        <source>Lags of a time series</source>
        <translation>时间序列滞后阶数</translation>
    </message>
    <message>
        <source>Steps ahead</source>
        <translation>预测步数</translation>
    </message>
    <message>
        <source>Missing inputs</source>
        <translation>输入缺失时</translation>
    </message>
    <message>
        <source>Input selection</source>
        <translation>输入变量筛选</translation>
    </message>
    <message>
        <source>Test by</source>
        <translation>检验方式</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Check rows</source>
        <translation>检验样本</translation>
    </message>
    <message>
        <source>the rows&apos; names or numbers, such as 9, 10 or 13-14</source>
        <translation>行名或行号，如 9, 10 或 13-14</translation>
    </message>
    <message>
        <source>auto, or up to %1 layers of 1 to %2 units, such as 12 or 4,9</source>
        <translation>auto，或至多 %1 层、每层 1 至 %2 个节点，如 12 或 4,9</translation>
    </message>
    <message>
        <source>tansig, logsig or purelin, one for each layer</source>
        <translation>tansig、logsig 或 purelin，每层一个</translation>
    </message>
    <message>
        <source>Scale values to</source>
        <translation>归一化区间</translation>
    </message>
    <message>
        <source>a low and a higher number, such as -1,1 or 0.1,0.9</source>
        <translation>一小一大两个数，如 -1,1 或 0.1,0.9</translation>
    </message>
    <message>
        <source>Networks averaged</source>
        <translation>取平均的网络数</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权值</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群规模</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>迭代代数</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>Sizes to compare</source>
        <translation>比较的节点数</translation>
    </message>
    <message>
        <source>auto for √(m+n)+1…10, or up to %1 sizes, such as 8,10,12 or 4-13</source>
        <translation>auto 表示 √(m+n)+1…10，或至多 %1 个节点数，如 8,10,12 或 4-13</translation>
    </message>
    <message>
        <source>Trainers to compare</source>
        <translation>比较的训练算法</translation>
    </message>
    <message>
        <source>Starts to compare</source>
        <translation>比较的初始化方法</translation>
    </message>
    <message>
        <source>Seeds for each</source>
        <translation>每项的种子数</translation>
    </message>
    <message>
        <source>“%1” among the check rows is no row&apos;s name or number.</source>
        <translation>检验样本中的“%1”既不是行名也不是行号。</translation>
    </message>
    <message>
        <source>“%1” is neither train nor test.</source>
        <translation>“%1”既不是“训练”也不是“测试”。</translation>
    </message>
    <message>
        <source>This group has both training rows and check rows.</source>
        <translation>此分组同时含有训练样本和检验样本。</translation>
    </message>
    <message>
        <source>The check rows of a time series must be its last.</source>
        <translation>时间序列的检验样本必须是最后几行。</translation>
    </message>
    <message>
        <source>Name at least one check row that has all its values.</source>
        <translation>请至少指定一个数据完整的检验样本。</translation>
    </message>
    <message>
        <source>Too few rows are left to train on. Add rows, or hold out fewer.</source>
        <translation>剩下的训练样本太少。请增加样本，或减少留出的样本。</translation>
    </message>
    <message>
        <source>The tests would pass the limit of %L1 predictions. Use fewer repeats.</source>
        <translation>检验将超过 %L1 个预测值的上限。请减少重复次数。</translation>
    </message>
    <message>
        <source>Training needs at least %1 complete rows, and there are %2.</source>
        <translation>训练至少需要 %1 行完整数据，现在只有 %2 行。</translation>
    </message>
    <message>
        <source>Row %1 has no value for “%2”.</source>
        <translation>样本 %1 缺少“%2”的值。</translation>
    </message>
    <message>
        <source>There are too many folds for so many rows.</source>
        <translation>样本这么多时，折数过多。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Correct or clear it, or make its column one of categories.</source>
        <translation>“%1”不是数字。请更正或清空，或将此列设为类别。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: this column&apos;s numbers must all have a % sign, or none.</source>
        <translation>“%1”有歧义：此列的数字要么都带 %，要么都不带。</translation>
    </message>
    <message>
        <source>“%1” is none of this column&apos;s categories: %2.</source>
        <translation>“%1”不属于此列的类别：%2。</translation>
    </message>
    <message>
        <source>Gradient descent, per sample</source>
        <translation>梯度下降（逐样本）</translation>
    </message>
    <message>
        <source>Gradient descent, batch</source>
        <translation>梯度下降（批量）</translation>
    </message>
    <message>
        <source>Rprop</source>
        <translation>弹性 BP（Rprop）</translation>
    </message>
    <message>
        <source>Bayesian regularisation</source>
        <translation>贝叶斯正则化</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Genetic algorithm (GA)</source>
        <translation>遗传算法（GA）</translation>
    </message>
    <message>
        <source>Particle swarm (PSO)</source>
        <translation>粒子群算法（PSO）</translation>
    </message>
    <message>
        <source>Bee colony (ABC)</source>
        <translation>人工蜂群算法（ABC）</translation>
    </message>
    <message>
        <source>Nguyen–Widrow</source>
        <translation>Nguyen–Widrow</translation>
    </message>
    <message>
        <source>Only grey or RGB pixels of 8 or 16 bits, without a look-up table, can be read from DICOM.</source>
        <translation>只能读取不带查找表的 8 位或 16 位灰度、RGB DICOM 图像。</translation>
    </message>
    <message>
        <source>The rescale slope or intercept is not a usable number.</source>
        <translation>重标定斜率或截距不是有效的数值。</translation>
    </message>
    <message>
        <source>This DICOM file holds no image, or it is cut short.</source>
        <translation>该 DICOM 文件不含图像，或者文件不完整。</translation>
    </message>
    <message>
        <source>The pixels (%1) are damaged, or compressed in a way that cannot be read. Export the slice without compression.</source>
        <translation>像素数据（%1）已损坏，或其压缩方式无法读取。请以不压缩的方式导出该切片。</translation>
    </message>
    <message>
        <source>This is not a DICOM, PNG, TIFF, BMP or JPEG image, or it is cut short.</source>
        <translation>这不是 DICOM、PNG、TIFF、BMP 或 JPEG 图像，或者文件不完整。</translation>
    </message>
    <message>
        <source>Only whole-number pixels of up to 16 bits can be read. Save the image with 8 or 16 bits.</source>
        <translation>只能读取不超过 16 位的整数像素。请把图像另存为 8 位或 16 位。</translation>
    </message>
    <message>
        <source>This kind of TIFF cannot be read in full depth. Save it as plain 16-bit grey.</source>
        <translation>无法按原始位深读取这种 TIFF。请另存为普通的 16 位灰度图像。</translation>
    </message>
    <message>
        <source>The image has more than the limit of %L1 pixels.</source>
        <translation>图像超过了 %L1 像素的上限。</translation>
    </message>
    <message>
        <source>The image is damaged or cut short.</source>
        <translation>图像已损坏或不完整。</translation>
    </message>
    <message>
        <source>The file holds several images. Save the slices that you need as a file each.</source>
        <translation>该文件含有多幅图像。请把所需的切片分别另存为单个文件。</translation>
    </message>
    <message>
        <source>A study can have at most %L1 images.</source>
        <translation>一项研究最多可有 %L1 幅图像。</translation>
    </message>
    <message>
        <source>The folder holds no images.</source>
        <translation>文件夹中没有图像。</translation>
    </message>
    <message>
        <source>The folders in it are named after patients, not classes. Put each patient&apos;s folder into a folder that is named after its class.</source>
        <translation>其中的子文件夹以患者命名，而不是以类别命名。请把每位患者的文件夹放入以其类别命名的文件夹中。</translation>
    </message>
    <message>
        <source>“%1” is not X,Y,W,H in whole pixels.</source>
        <translation>“%1”不是以整数像素表示的 X,Y,W,H。</translation>
    </message>
    <message>
        <source>The region&apos;s position or size is missing.</source>
        <translation>缺少区域的位置或大小。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of pixels.</source>
        <translation>“%1”不是整数像素值。</translation>
    </message>
    <message>
        <source>To place regions, the table needs the columns x, y and size (or width and height).</source>
        <translation>要确定区域位置，表中需要 x、y 和“边长”（或“宽度”和“高度”）列。</translation>
    </message>
    <message>
        <source>An earlier column means the same as “%1”. Rename or remove one of them.</source>
        <translation>前面已有一列与“%1”含义相同。请重命名或删除其中一列。</translation>
    </message>
    <message>
        <source>No column is headed “image” (图像), for the images&apos; files.</source>
        <translation>没有标题为“图像”（image）的列，无法确定图像文件。</translation>
    </message>
    <message>
        <source>The image&apos;s file is missing.</source>
        <translation>未填写图像文件。</translation>
    </message>
    <message>
        <source>The image is listed twice. %1</source>
        <translation>该图像出现了两次。%1</translation>
    </message>
    <message>
        <source>The table has no regions under its headings.</source>
        <translation>表头下没有任何区域。</translation>
    </message>
    <message>
        <source>“%1” has values now, so it is back in the study.</source>
        <translation>“%1”现在有了数值，已恢复参评。</translation>
    </message>
    <message>
        <source>“%1” has values, but is marked as not measured.</source>
        <translation>“%1”有数值，但被标为不参评。</translation>
    </message>
    <message>
        <source>This column holds scores, but names no indicator.</source>
        <translation>此列含有评分，但不对应任何指标。</translation>
    </message>
    <message>
        <source>There are no rows under the headings.</source>
        <translation>表头下面没有数据行。</translation>
    </message>
    <message>
        <source>The values are in %1, but the model learnt them in %2.</source>
        <translation>数值的单位是 %1，而模型训练时的单位是 %2。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Composite score</source>
        <translation>综合得分</translation>
    </message>
    <message>
        <source>Pipe-coating thickness</source>
        <translation>管道涂层厚度</translation>
    </message>
    <message>
        <source>6-8-2, logsig and purelin, momentum descent. 8 rows learn, 2 check.</source>
        <translation>6-8-2，logsig 和 purelin，动量梯度下降。8 个学习样本，2 个检验样本。</translation>
    </message>
    <message>
        <source>No.|Pipe diameter (mm)|Line speed (m/min)|Preheat (℃)|Powder flow (g/min)|Voltage (kV)|Screw speed (r/min)|Epoxy layer (μm)|Whole coating (mm)</source>
        <translation>序号|管径 (mm)|线速度 (m/min)|预热温度 (℃)|喷粉量 (g/min)|电压 (kV)|螺杆转速 (r/min)|环氧层厚度 (μm)|涂层总厚度 (mm)</translation>
    </message>
    <message>
        <source>Coal-mine gas emission</source>
        <translation>煤矿瓦斯涌出量</translation>
    </message>
    <message>
        <source>4-4-9-1, all tansig, Rprop, scaled to 0.1…0.9. 12 rows learn, 2 check.</source>
        <translation>4-4-9-1，全部 tansig，Rprop，归一化到 0.1…0.9。12 个学习样本，2 个检验样本。</translation>
    </message>
    <message>
        <source>No.|Seam depth (m)|Seam thickness (m)|Gas content (m³/t)|Daily output (t)|Gas emission (m³/min)</source>
        <translation>序号|煤层埋深 (m)|煤层厚度 (m)|瓦斯含量 (m³/t)|日产量 (t)|瓦斯涌出量 (m³/min)</translation>
    </message>
    <message>
        <source>Coal moisture by microwave</source>
        <translation>微波法测煤水分</translation>
    </message>
    <message>
        <source>4-10-1, Levenberg–Marquardt, against stepwise regression. 1,920 rows learn, 60 check.</source>
        <translation>4-10-1，LM 算法，与逐步回归对比。1920 个学习样本，60 个检验样本。</translation>
    </message>
    <message>
        <source>No.|Attenuation (dB)|Phase shift (°)|Bed depth (cm)|Temperature (℃)|Moisture (%)</source>
        <translation>序号|衰减 (dB)|相移 (°)|煤层厚度 (cm)|温度 (℃)|水分 (%)</translation>
    </message>
    <message>
        <source>Coal moisture, with density</source>
        <translation>煤水分（计入密度）</translation>
    </message>
    <message>
        <source>5-12-1, Levenberg–Marquardt, against stepwise regression. 1,920 rows learn, 60 check.</source>
        <translation>5-12-1，LM 算法，与逐步回归对比。1920 个学习样本，60 个检验样本。</translation>
    </message>
    <message>
        <source>No.|Attenuation (dB)|Phase shift (°)|Bed depth (cm)|Temperature (℃)|Bulk density (t/m³)|Moisture (%)</source>
        <translation>序号|衰减 (dB)|相移 (°)|煤层厚度 (cm)|温度 (℃)|堆密度 (t/m³)|水分 (%)</translation>
    </message>
    <message>
        <source>Strength of stabilised soil</source>
        <translation>固化土强度</translation>
    </message>
    <message>
        <source>3-h-1, with h = 8, 10 and 12 compared by their error curves. 10 rows learn, 2 check.</source>
        <translation>3-h-1，按误差曲线比较 h = 8、10、12。10 个学习样本，2 个检验样本。</translation>
    </message>
    <message>
        <source>No.|Cement (%)|Fly ash (%)|Curing (d)|Strength (MPa)</source>
        <translation>序号|水泥掺量 (%)|粉煤灰掺量 (%)|龄期 (d)|强度 (MPa)</translation>
    </message>
    <message>
        <source>Network security</source>
        <translation>网络安全评价</translation>
    </message>
    <message>
        <source>17-5-1: indicator scores in, their AHP-weighted composite out. 12 rows.</source>
        <translation>17-5-1：输入各指标得分，输出 AHP 加权综合得分。12 个样本。</translation>
    </message>
    <message>
        <source>Network security, GA-BP</source>
        <translation>网络安全评价（GA-BP）</translation>
    </message>
    <message>
        <source>The same 17-5-1 network, with starting weights from a genetic algorithm.</source>
        <translation>同样的 17-5-1 网络，初始权值由遗传算法优化。</translation>
    </message>
    <message>
        <source>Wind speed after a gas leak</source>
        <translation>燃气泄漏后的风速</translation>
    </message>
    <message>
        <source>A lagged time series, momentum descent. ABC-BP, to compare with PSO-BP and GA-BP.</source>
        <translation>滞后时间序列，动量梯度下降。ABC-BP，可与 PSO-BP、GA-BP 对比。</translation>
    </message>
    <message>
        <source>Time (s)|Wind speed (m/s)</source>
        <translation>时间 (s)|风速 (m/s)</translation>
    </message>
    <message>
        <source>Texture classification</source>
        <translation>图像纹理分类</translation>
    </message>
    <message>
        <source>As for liver CT: t-tests, 10 tansig units, 100 holdouts. Generated textures.</source>
        <translation>肝脏 CT 的文献方案：t 检验、10 个 tansig 隐节点、100 次留出。纹理由程序生成。</translation>
    </message>
    <message>
        <source>%1 (illustrative)</source>
        <translation>%1（示例）</translation>
    </message>
    <message>
        <source>The data is made up.</source>
        <translation>数据为虚构，仅作演示。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Unit %1 of layer %2</source>
        <translation>第 %2 层第 %1 个节点</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Network no.</source>
        <translation>网络序号</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Unit no.</source>
        <translation>节点序号</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>Connection weight</source>
        <translation>连接权值</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Joins the names in a sentence of a report</extracomment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1及其他 %2 个</translation>
    </message>
    <message>
        <source>Each unit of a BP network passes a weighted sum of its inputs $z_i$ through an activation function $f$:</source>
        <translation>BP 网络的每个节点先对其输入 $z_i$ 加权求和，再经激活函数 $f$ 输出：</translation>
    </message>
    <message>
        <source>Training adjusts the connection weights $v_{ki}$ and the biases $b_k$ by back-propagation. It lessens the mean squared error between the outputs $o_s$ and the targets $d_s$ of the $N$ learning samples:</source>
        <translation>训练时通过误差反向传播调整连接权值 $v_{ki}$ 和阈值 $b_k$，使 $N$ 个学习样本的输出 $o_s$ 与期望输出 $d_s$ 之间的均方误差不断减小：</translation>
    </message>
    <message>
        <source>The project file holds the data, the settings and the trained network. Training it again with the version and seed of {table} gives the same results. The fingerprint changes with anything that the network learns from.</source>
        <translation>项目文件保存了数据、参数和训练好的网络。按{table} 所列的软件版本和随机种子重新训练，可得到相同的结果。网络学习所依据的内容一旦改变，校验码即随之改变。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Fingerprint of the inputs</source>
        <translation>输入数据校验码</translation>
    </message>
    <message>
        <source>Version and seed</source>
        <translation>版本与随机种子</translation>
    </message>
    <message>
        <source>Report on a BP network prediction study</source>
        <translation>BP 神经网络预测研究报告</translation>
    </message>
    <message>
        <source>Evaluation report</source>
        <translation>评价报告</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>The authors&apos; remarks</source>
        <translation>补充说明</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Indicator system and weights</source>
        <translation>评价指标体系及权重</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据概况</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>方法与公式</translation>
    </message>
    <message>
        <source>Membership matrices R and T</source>
        <translation>相对隶属度矩阵 R 与 T</translation>
    </message>
    <message>
        <source>The network and its training</source>
        <translation>网络结构与训练</translation>
    </message>
    <message>
        <source>Accuracy of the model</source>
        <translation>模型精度</translation>
    </message>
    <message>
        <source>Influence of the inputs</source>
        <translation>输入变量的影响</translation>
    </message>
    <message>
        <source>Comparison of settings</source>
        <translation>参数对比</translation>
    </message>
    <message>
        <source>Predictions for new rows</source>
        <translation>新样本预测</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>对策建议</translation>
    </message>
    <message>
        <source>Among the first %L1 objects: %2</source>
        <translation>就前 %L1 个对象而言：%2</translation>
    </message>
    <message>
        <source>Other methods</source>
        <translation>其他方法的对比</translation>
    </message>
    <message>
        <source>{table} sets their grades beside that of this study.</source>
        <translation>各方法所得等级与本次评价结果的对比见{table}。</translation>
    </message>
    <message>
        <source>Grades by each method</source>
        <translation>各方法所得等级</translation>
    </message>
    <message>
        <source>Sensitivity to the weights</source>
        <translation>权重敏感性</translation>
    </message>
    <message>
        <source>A veto&apos;s value is missing for %1, so the true grade may be worse.</source>
        <translation>%1缺少一票否决指标的实测值，实际等级可能更差。</translation>
    </message>
    <message>
        <source>Too little is measured to grade %1.</source>
        <translation>%1的实测数据不足，无法评级。</translation>
    </message>
    <message>
        <source>Some of the pairwise comparisons behind the weights fail the consistency test.</source>
        <translation>确定权重所用的部分判断矩阵未通过一致性检验。</translation>
    </message>
    <message>
        <source>Levels and relative membership</source>
        <translation>级别特征值与相对隶属度</translation>
    </message>
    <message>
        <source>Interpolated samples</source>
        <translation>内插样本</translation>
    </message>
    <message>
        <source>Each step between two columns of $R$ is cut into $c$ parts. For $q$ from 0 to $c - 1$, this gives a sample with the memberships $r_i$ and the level $H$:</source>
        <translation>将 $R$ 的相邻两列之间等分为 $c$ 份。$q$ 取 0 至 $c - 1$，即得到相对隶属度为 $r_i$、级别特征值为 $H$ 的样本：</translation>
    </message>
    <message>
        <source>Every fifth sample goes into the check set, unless it is a standard itself. The rest are the learning set.</source>
        <translation>每五个样本中取一个作为检验样本（标准值本身除外），其余作为学习样本。</translation>
    </message>
    <message>
        <source>The network&apos;s inputs are the indicators&apos; levels, with the least and the greatest of them (fuzzy AND and OR). Its connection weights are kept at 0 or above, so improving an indicator never worsens the result. Besides the interpolated samples it learns mixed ones, in which each indicator has a level of its own. Their target is the mean under the indicators&apos; weights $w_i$:</source>
        <translation>网络的输入为各指标的级别特征值及其最小值和最大值（模糊“与”和“或”）。连接权值限定为非负，因此任一指标改善都不会使结果变差。除内插样本外，网络还学习各指标级别特征值互不相同的混合样本，其期望输出为按指标权重 $w_i$ 求得的加权平均：</translation>
    </message>
    <message>
        <source>Several networks are averaged, and their output is calibrated on the standards: an object whose indicators all stand at one level gets exactly that level. No object affects the level of another.</source>
        <translation>取多个网络输出的平均值，并按评价标准加以校准：各指标都处于同一级别特征值的对象，恰好得到该级别特征值。各对象的级别特征值互不影响。</translation>
    </message>
    <message>
        <source>The network also learns from precedents, which are objects of known grade. Cross-validation settles how much the mixed samples still count beside them.</source>
        <translation>网络还学习等级已知的已评样本，混合样本相对于已评样本所占的比重由交叉验证确定。</translation>
    </message>
    <message>
        <source>The network&apos;s inputs are the memberships $T$, and its output is the level. It learns the interpolated samples alone, from starting weights between −1 and 1, and does not use the indicators&apos; weights. In those samples all indicators move together, so the level of an object that is good here and poor there can depend on the seed. Each result is therefore given with its spread over ten seeds.</source>
        <translation>网络的输入为相对隶属度 $T$，输出为级别特征值。初始权值取 −1 至 1 之间的随机数，网络只学习内插样本，不使用指标权重。由于内插样本中各指标同步变化，指标优劣不一的对象，其级别特征值可能随随机种子而变，因此每个结果都附有十个随机种子下的变化范围。</translation>
    </message>
    <message>
        <source>The standards are turned into relative memberships, samples are interpolated between them, and a back-propagation (BP) network learns from the samples how to give an object its level.</source>
        <translation>先将评价标准转换为相对隶属度，再在各级标准之间内插生成样本，由误差反向传播（BP）网络学习这些样本，进而求得各对象的级别特征值。</translation>
    </message>
    <message>
        <source>The BP network</source>
        <translation>BP 神经网络</translation>
    </message>
    <message>
        <source>From level to grade</source>
        <translation>等级的确定</translation>
    </message>
    <message>
        <source>Units in each layer</source>
        <translation>各层节点数</translation>
    </message>
    <message>
        <source>Seeds compared</source>
        <translation>对比的随机种子数</translation>
    </message>
    <message>
        <source>Epochs run</source>
        <translation>实际训练轮数</translation>
    </message>
    <message>
        <source>MSE of the learning set</source>
        <translation>学习样本均方误差</translation>
    </message>
    <message>
        <source>MSE of the check set</source>
        <translation>检验样本均方误差</translation>
    </message>
    <message>
        <source>Learning from precedents</source>
        <translation>已评样本学习</translation>
    </message>
    <message>
        <source>{table} sets each precedent&apos;s known grade beside the grades that it is given.</source>
        <translation>各已评样本的已知等级与评定等级的对比见{table}。</translation>
    </message>
    <message>
        <source>Known and given grades of the precedents</source>
        <translation>已评样本的已知等级与评定等级</translation>
    </message>
    <message>
        <source>Confusion matrix of the network, cross-validated</source>
        <translation>网络的混淆矩阵（交叉验证）</translation>
    </message>
    <message>
        <source>Confusion matrix of the weighted mean</source>
        <translation>加权平均法的混淆矩阵</translation>
    </message>
    <message>
        <source>{table} is the matrix $R$ of the standards. Its columns are headed by their levels.</source>
        <translation>评价标准的相对隶属度矩阵 $R$ 见{table}，各列以其级别特征值为标题。</translation>
    </message>
    <message>
        <source>Relative membership matrix R of the standards</source>
        <translation>评价标准的相对隶属度矩阵 R</translation>
    </message>
    <message>
        <source>{table} is the matrix $T$ of the measured values. A membership runs from 0 in the first grade to 1 in the last.</source>
        <translation>实测值的相对隶属度矩阵 $T$ 见{table}。相对隶属度在第一个等级一端为 0，在最后一个等级一端为 1。</translation>
    </message>
    <message>
        <source>Relative membership matrix T of the objects</source>
        <translation>评价对象的相对隶属度矩阵 T</translation>
    </message>
    <message>
        <source>Structure of the network</source>
        <translation>网络结构</translation>
    </message>
    <message>
        <source>Settings and outcome of training</source>
        <translation>训练参数与结果</translation>
    </message>
    <message>
        <source>{figure} shows how the error of the first network fell, on scaled values.</source>
        <translation>第一个网络的误差（按归一化值计）下降过程见{figure}。</translation>
    </message>
    <message>
        <source>Network weights</source>
        <translation>网络权值</translation>
    </message>
    <message>
        <source>Success-degree table of %1</source>
        <translation>%1成功度评价表</translation>
    </message>
    <message>
        <source>Its rank is %1 of %2.</source>
        <translation>在 %2 个对象中排第 %1 名。</translation>
    </message>
    <message>
        <source>{table} grades each of its indicators.</source>
        <translation>各项指标的评价结果见{table}。</translation>
    </message>
    <message>
        <source>Indicators of %1 (better towards the rim)</source>
        <translation>%1各指标雷达图（越靠外越好）</translation>
    </message>
    <message>
        <source>Ranking of the objects</source>
        <translation>评价对象排序</translation>
    </message>
    <message>
        <source>Levels by criterion</source>
        <translation>各准则层的级别特征值</translation>
    </message>
    <message>
        <source>{figure} shows where each object is strong and where it is weak.</source>
        <translation>各对象的优势与短板见{figure}。</translation>
    </message>
    <message>
        <source>Levels over the periods</source>
        <translation>各时期的级别特征值</translation>
    </message>
    <message>
        <source>Of the %L1 objects, this chapter describes the first %L2 and the last %L3 in the ranking.</source>
        <translation>评价对象共 %L1 个，本章分析其中排名前 %L2 位和后 %L3 位的对象。</translation>
    </message>
    <message>
        <source>Weak points</source>
        <translation>短板指标</translation>
    </message>
    <message>
        <source>The weights within a group of $n$ members are the principal eigenvector of its comparison matrix, whose eigenvalue is $λ_{\max}$. With Saaty&apos;s random index RI, a matrix is consistent enough if its CR is under 0.1:</source>
        <translation>同一组内 $n$ 个元素的权重取其判断矩阵的主特征向量，对应的最大特征值为 $λ_{\max}$。RI 为 Saaty 平均随机一致性指标，当 CR 小于 0.1 时，判断矩阵具有满意的一致性：</translation>
    </message>
    <message>
        <source>Consistency of the comparisons</source>
        <translation>判断矩阵的一致性检验</translation>
    </message>
    <message>
        <source>Comparison matrix: %1</source>
        <translation>判断矩阵：%1</translation>
    </message>
    <message>
        <source>Each indicator&apos;s values are scaled to 0…1, and $s_{ik}$ is the share of object $k$ in their sum over the $K$ objects. The lower an indicator&apos;s entropy $e_i$, the more it weighs:</source>
        <translation>先将各指标的值归一化到 0～1，记 $s_{ik}$ 为对象 $k$ 的值在全部 $K$ 个对象之和中所占的比重。指标的熵 $e_i$ 越小，权重越大：</translation>
    </message>
    <message>
        <source>Each indicator&apos;s values are scaled to 0…1. It weighs more, the greater their standard deviation $σ_i$ and the less their correlation $ρ_{ih}$ with the other indicators:</source>
        <translation>先将各指标的值归一化到 0～1。标准差 $σ_i$ 越大、与其他指标的相关系数 $ρ_{ih}$ 越小，权重越大：</translation>
    </message>
    <message numerus="yes">
        <source>The system has %n indicator(s).</source>
        <translation>
            <numerusform>指标体系共有 %n 项指标。</numerusform>
        </translation>
    </message>
    <message>
        <source>No object can have a better grade than it has in a veto indicator: %1.</source>
        <translation>对象的等级不得优于其一票否决指标的等级，一票否决指标为：%1。</translation>
    </message>
    <message>
        <source>Indicators and their weights</source>
        <translation>评价指标及其权重</translation>
    </message>
    <message>
        <source>Weights of the indicators</source>
        <translation>指标权重</translation>
    </message>
    <message>
        <source>Concordance of the experts&apos; scores</source>
        <translation>专家评分的协调程度</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>协调系数</translation>
    </message>
    <message>
        <source>Each expert against the others, in levels</source>
        <translation>各专家与其他专家的差异（以级别特征值计）</translation>
    </message>
    <message numerus="yes">
        <source>There are %n grade(s), numbered from 1 in this order: %1.</source>
        <translation>
            <numerusform>共设 %n 个等级，从 1 起依次为：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best is “%1”.</source>
        <translation>其中“%1”为最优等级。</translation>
    </message>
    <message>
        <source>Standards for each grade</source>
        <translation>各指标的评价标准</translation>
    </message>
    <message>
        <source>Missing; the object has no grade</source>
        <translation>缺失，该对象无法评级</translation>
    </message>
    <message>
        <source>Missing veto; the grade is the best that it could be</source>
        <translation>一票否决指标缺失，所列等级为可能的最好等级</translation>
    </message>
    <message>
        <source>Missing; given the mean level</source>
        <translation>缺失，取平均级别特征值</translation>
    </message>
    <message>
        <source>Non-detect; counted as %1</source>
        <translation>未检出，按 %1 计</translation>
    </message>
    <message>
        <source>Beyond the standard; given the level of its end</source>
        <translation>超出标准范围，取该端的级别特征值</translation>
    </message>
    <message>
        <source>Missing values: %L1. Each takes the weighted mean level of the object&apos;s other indicators. An object with under half of the weight measured gets no grade.</source>
        <translation>缺失值共 %L1 个，均取该对象其他指标级别特征值的加权平均。已测指标的权重不足一半的对象不予评级。</translation>
    </message>
    <message>
        <source>Non-detects: %L1. A value below a stated detection limit counts as half that limit, and any other as 0.</source>
        <translation>未检出值共 %L1 个。注明检出限的按检出限的一半计，其余按 0 计。</translation>
    </message>
    <message>
        <source>Values beyond the standard: %L1. Each takes the level of the end that it has passed.</source>
        <translation>超出标准范围的值共 %L1 个，均取所超出一端的级别特征值。</translation>
    </message>
    <message>
        <source>{table} lists them.</source>
        <translation>详见{table}。</translation>
    </message>
    <message>
        <source>Values that needed special treatment</source>
        <translation>经特殊处理的数据</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>{table} holds the values on which the grades rest.</source>
        <translation>本次评价所依据的指标值见{table}。</translation>
    </message>
    <message>
        <source>Measured values</source>
        <translation>指标实测值</translation>
    </message>
    <message>
        <source>The model depends most on %1.</source>
        <translation>对模型影响最大的输入是%1。</translation>
    </message>
    <message>
        <source>{table} lists the variables and their ranges.</source>
        <translation>各变量及其取值范围见{table}。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Rows with missing values</source>
        <translation>有缺失值的行</translation>
    </message>
    <message>
        <source>{table} compares the classes in each input, as mean ± SD.</source>
        <translation>各输入变量在不同类别间的比较（均值 ± 标准差）见{table}。</translation>
    </message>
    <message>
        <source>Accuracy of the network and its baselines</source>
        <translation>网络与基准模型的精度</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>On all rows, stepwise regression gives:</source>
        <translation>用全部样本作逐步回归，得到：</translation>
    </message>
    <message>
        <source>Stepwise regression</source>
        <translation>逐步回归</translation>
    </message>
    <message>
        <source>Input importance</source>
        <translation>输入重要性</translation>
    </message>
    <message>
        <source>Comparison: %1</source>
        <translation>对比：%1</translation>
    </message>
    <message>
        <source>The new rows cannot be predicted.</source>
        <translation>无法对新样本进行预测。</translation>
    </message>
    <message>
        <source>{table} gives the saved model&apos;s predictions.</source>
        <translation>最终模型的预测结果见{table}。</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试样本</translation>
    </message>
    <message>
        <source>{table} gives the answers row by row.</source>
        <translation>各样本的预测结果见{table}。</translation>
    </message>
    <message>
        <source>Inputs and scaling</source>
        <translation>输入与归一化</translation>
    </message>
    <message numerus="yes">
        <source>The rows are a time series. The inputs for each row are the values in the %n row(s) before it.</source>
        <translation>
            <numerusform>数据为时间序列，每一行以其前 %n 行的值作为输入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only inputs that differ between the classes (p &lt; 0.05) are kept. They are chosen anew from the training rows of each split.</source>
        <translation>只保留类别间差异显著（p &lt; 0.05）的输入变量。每次划分样本后，仅依据训练样本重新筛选。</translation>
    </message>
    <message>
        <source>Each input $x$ and each target is scaled to the range from $a$ to $b$ by its extremes in the training rows. A category is coded as 0 or 1.</source>
        <translation>按训练样本的最小值和最大值，将各输入 $x$ 及目标变量归一化到 $a$ 至 $b$ 的范围。类别变量按 0 或 1 编码。</translation>
    </message>
    <message>
        <source>Skewed columns are also evened out by a logarithm. The Excel form of this report gives each column&apos;s scaling.</source>
        <translation>对偏态明显的变量另作对数变换。各变量的归一化参数见本报告的 Excel 版本。</translation>
    </message>
    <message>
        <source>Measures of accuracy</source>
        <translation>精度指标</translation>
    </message>
    <message>
        <source>The network&apos;s outputs are turned into probabilities, and the most probable class is its answer. With $N_{jj}$ rows of class $j$ recognised among $N$ rows, the accuracy is</source>
        <translation>将网络输出转换为概率，取概率最大的类别作为判别结果。设 $N$ 个样本中类别 $j$ 被正确识别的有 $N_{jj}$ 个，则准确率为</translation>
    </message>
    <message>
        <source>AUC is the area under the ROC curve: 1 for perfect separation, and 0.5 for chance. The baseline always names the commonest class.</source>
        <translation>AUC 为 ROC 曲线下的面积，完全可分时为 1，随机猜测时为 0.5。基准模型总是判为样本最多的类别。</translation>
    </message>
    <message>
        <source>With the measured values $y_s$, their mean $ȳ$ and the predicted values $ŷ_s$ of $N$ rows:</source>
        <translation>设 $N$ 个样本的实测值为 $y_s$，其均值为 $ȳ$，预测值为 $ŷ_s$，则：</translation>
    </message>
    <message>
        <source>The baseline is stepwise linear regression on the same rows: an input enters at p &lt; 0.05, and leaves at p &gt; 0.10.</source>
        <translation>基准模型为在相同样本上建立的逐步线性回归：p &lt; 0.05 时引入变量，p &gt; 0.10 时剔除。</translation>
    </message>
    <message>
        <source>A second baseline repeats the last value.</source>
        <translation>另一基准模型为持续法，即沿用上一个值。</translation>
    </message>
    <message>
        <source>Bayesian regularisation adds a penalty on large connection weights, whose strength is estimated from the training rows.</source>
        <translation>贝叶斯正则化对过大的连接权值加以惩罚，惩罚强度由训练样本估计。</translation>
    </message>
    <message>
        <source>The starting weights are the best that a population search found, with the same error as its measure of fitness.</source>
        <translation>初始权值由群体搜索算法以上述误差为适应度寻优得到。</translation>
    </message>
    <message>
        <source>There can be no report until the problems in the earlier steps are mended.</source>
        <translation>请先解决前面步骤中的问题，才能生成报告。</translation>
    </message>
    <message>
        <source>There can be no report until the network is trained.</source>
        <translation>请先训练网络，才能生成报告。</translation>
    </message>
    <message>
        <source>The results are out of date. Train again to get a report.</source>
        <translation>结果已过期，请重新训练后再生成报告。</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 rows. The Excel form of this report has them all.</source>
        <translation>此处仅列出 %L2 行中的前 %L1 行，全部数据见本报告的 Excel 版本。</translation>
    </message>
    <message>
        <source>Table </source>
        <extracomment>Before the number of a table or a figure in a report</extracomment>
        <translation>表 </translation>
    </message>
    <message>
        <source>Figure </source>
        <translation>图 </translation>
    </message>
    <message>
        <source>A report&apos;s file must end in .docx, .pdf or .xlsx.</source>
        <translation>报告文件的扩展名必须是 .docx、.pdf 或 .xlsx。</translation>
    </message>
    <message numerus="yes">
        <source>Training ended after %n epoch(s), when the validation error stopped falling.</source>
        <translation>
            <numerusform>验证误差不再下降，训练在 %n 轮后停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>How far the saved model&apos;s output moves when the input is shuffled</source>
        <translation>打乱该输入后，所保存模型的输出变化有多大</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>90% 预测区间</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Response to %1</source>
        <translation>对 %1 的响应</translation>
    </message>
    <message>
        <source>With the other inputs at their medians</source>
        <translation>其他输入取中位数</translation>
    </message>
    <message>
        <source>Training and test error</source>
        <translation>训练误差与测试误差</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Search for starting weights</source>
        <translation>初始权值寻优</translation>
    </message>
    <message>
        <source>The best of each generation, on scaled values</source>
        <translation>每一代的最优值，按归一化值计</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message numerus="yes">
        <source>%1 over %n seed(s)</source>
        <translation>
            <numerusform>%n 个随机种子的%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Validation error rate</source>
        <translation>验证错误率</translation>
    </message>
    <message>
        <source>Validation RMSE</source>
        <translation>验证 RMSE</translation>
    </message>
    <message>
        <source>Mean ± SD</source>
        <translation>均值 ± 标准差</translation>
    </message>
    <message>
        <source>Accuracy by class</source>
        <translation>各类别准确率</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>预测值与实测值</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>时序预测</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>逐样本对比</translation>
    </message>
    <message>
        <source>Response curve</source>
        <translation>响应曲线</translation>
    </message>
    <message>
        <source>Validation error</source>
        <translation>验证误差</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) can be used.</source>
        <translation>
            <numerusform>可用样本 %Ln 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Classification: %1 (%2) from %n input(s).</source>
        <translation>
            <numerusform>分类：由 %n 个输入判别 %1（%2）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time series: %1, %n step(s) ahead, from the %2 rows before.</source>
        <translation>
            <numerusform>时间序列：由前 %2 行预测 %1，向前 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Regression: %1 from %n input(s).</source>
        <translation>
            <numerusform>回归：由 %n 个输入预测 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %Ln row(s) whose class is given, %1 are classified correctly.</source>
        <translation>
            <numerusform>在给出类别的 %Ln 行中，%1 判别正确。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the %Ln row(s) where %1 is given, the RMSE is %2 and R² is %3.</source>
        <translation>
            <numerusform>在给出 %1 的 %Ln 行上，RMSE 为 %2，R² 为 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as categories: %1.</source>
        <translation>按类别读取：%1。</translation>
    </message>
    <message>
        <source>Rows with the same “%1” stay on one side of every split.</source>
        <translation>“%1”相同的行在每次划分中都位于同一侧。</translation>
    </message>
    <message>
        <source>“%1” names the rows, and is no input.</source>
        <translation>“%1”用作行名，不是输入。</translation>
    </message>
    <message>
        <source>Not used as inputs: %1.</source>
        <translation>未用作输入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with missing inputs filled by the training mean: %1.</source>
        <translation>
            <numerusform>%Ln 行的缺失输入已用训练集均值填补：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out for missing values: %1.</source>
        <translation>
            <numerusform>%Ln 行因有缺失值而被剔除：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No value for: %1.</source>
        <translation>缺少数值：%1。</translation>
    </message>
    <message>
        <source>Filled in: %1.</source>
        <translation>已填补：%1。</translation>
    </message>
    <message>
        <source>Too few rows come before it.</source>
        <translation>此行之前的行数不足。</translation>
    </message>
    <message>
        <source>Outside the training range: %1.</source>
        <translation>超出训练范围：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) ahead.</source>
        <translation>
            <numerusform>向前 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with an input outside the training range, where the network is unreliable.</source>
        <translation>
            <numerusform>%Ln 行的输入超出训练范围，网络在那里并不可靠。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A forecast needs %n complete row(s) in succession.</source>
        <translation>
            <numerusform>预测需要连续 %n 行完整数据。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training mean</source>
        <translation>训练集均值</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>持续法</translation>
    </message>
    <message>
        <source>Commonest class</source>
        <translation>多数类</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Row name</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Marks check rows</source>
        <translation>检验样本标记</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden unit(s)</source>
        <translation>
            <numerusform>%n 个隐含层节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Always naming the commonest class would score %1.</source>
        <translation>若一律判为多数类，准确率为 %1。</translation>
    </message>
    <message>
        <source>The network is no better than always naming the commonest class (%1).</source>
        <translation>网络并不优于一律判为多数类（%1）。</translation>
    </message>
    <message>
        <source>That error is %1 below that of always giving the mean (%2).</source>
        <translation>该误差比一律取均值（%2）低 %1。</translation>
    </message>
    <message>
        <source>The network is no better than always giving the mean (RMSE %1).</source>
        <translation>网络并不优于一律取均值（RMSE %1）。</translation>
    </message>
    <message>
        <source>That error is %1 below that of repeating the last value (%2).</source>
        <translation>该误差比沿用上一个值的持续法（%2）低 %1。</translation>
    </message>
    <message>
        <source>The network is no better than repeating the last value (RMSE %1).</source>
        <translation>网络并不优于沿用上一个值的持续法（RMSE %1）。</translation>
    </message>
    <message>
        <source>That error is %1 below that of stepwise regression (%2).</source>
        <translation>该误差比逐步回归（%2）低 %1。</translation>
    </message>
    <message>
        <source>The network is no better than stepwise regression (RMSE %1).</source>
        <translation>网络并不优于逐步回归（RMSE %1）。</translation>
    </message>
    <message>
        <source>One network, %1. Trainer: %2.</source>
        <translation>单个网络，结构为 %1。训练算法：%2。</translation>
    </message>
    <message>
        <source>The average of %1 networks (%2). Trainer: %3.</source>
        <translation>%1 个网络的平均（%2）。训练算法：%3。</translation>
    </message>
    <message>
        <source>Size and regularisation were chosen from the training rows.</source>
        <translation>网络规模和正则化由训练样本确定。</translation>
    </message>
    <message numerus="yes">
        <source>Training ran for %n epoch(s).</source>
        <translation>
            <numerusform>共训练 %n 轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>No rows were tested, so the figures show only how well the training rows are fitted.</source>
        <translation>未做检验，各项数字只反映对训练样本的拟合程度。</translation>
    </message>
    <message numerus="yes">
        <source>Tested on the last %Ln row(s), by training only on earlier ones.</source>
        <translation>
            <numerusform>用最后 %Ln 个样本检验，训练只用更早的样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln check row(s), kept out of training.</source>
        <translation>
            <numerusform>用 %Ln 个不参与训练的检验样本检验。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln row(s) held out at random.</source>
        <translation>
            <numerusform>用随机留出的 %Ln 个样本检验。</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures are the mean ± SD of %1 repeats.</source>
        <translation>各项数字为 %1 次重复的均值 ± 标准差。</translation>
    </message>
    <message>
        <source>The saved model was trained on all %L1 rows.</source>
        <translation>所保存的模型用全部 %L1 个样本训练。</translation>
    </message>
    <message>
        <source>%1 of the test rows were classified correctly.</source>
        <translation>测试样本的判别准确率为 %1。</translation>
    </message>
    <message>
        <source>%1: test RMSE %2, R² %3.</source>
        <translation>%1：测试 RMSE 为 %2，R² 为 %3。</translation>
    </message>
    <message>
        <source>Training did not finish, so the model may be poor. Train again.</source>
        <translation>训练未完成，模型可能较差。请重新训练。</translation>
    </message>
    <message>
        <source>Least validation error: %1 (%2).</source>
        <translation>验证误差最小：%1（%2）。</translation>
    </message>
    <message>
        <source>Within chance of it: %1.</source>
        <translation>与之无显著差别：%1。</translation>
    </message>
    <message>
        <source>Test rows of the first repeat</source>
        <translation>第一次重复的测试样本</translation>
    </message>
    <message>
        <source>Test rows of all %1 repeats</source>
        <translation>全部 %1 次重复的测试样本</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1 实测值</translation>
    </message>
    <message>
        <source>%1, predicted</source>
        <translation>%1 预测值</translation>
    </message>
    <message>
        <source>Perfect agreement</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Predicted − measured</source>
        <translation>预测值 − 实测值</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>%1: the last %2</source>
        <translation>%1：最后 %2 个</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假阳性率</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真阳性率</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Scored on</source>
        <translation>评价样本</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>In 90% interval (%)</source>
        <translation>90% 区间覆盖率 (%)</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率 (%)</translation>
    </message>
    <message>
        <source>%1, 90% from</source>
        <translation>%1 90% 下限</translation>
    </message>
    <message>
        <source>%1, 90% to</source>
        <translation>%1 90% 上限</translation>
    </message>
    <message>
        <source>True class \ predicted</source>
        <translation>真实类别 \ 预测类别</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>%1, error</source>
        <translation>%1 误差</translation>
    </message>
    <message>
        <source>%1, error (%)</source>
        <translation>%1 相对误差 (%)</translation>
    </message>
    <message>
        <source>%1, stepwise</source>
        <translation>%1 逐步回归</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>精度指标</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>p (ANOVA)</source>
        <translation>p（方差分析）</translation>
    </message>
    <message>
        <source>p (t-test)</source>
        <translation>p（t 检验）</translation>
    </message>
    <message>
        <source>In the saved model</source>
        <translation>用于所保存的模型</translation>
    </message>
    <message>
        <source>Chosen in splits</source>
        <translation>各次划分中入选</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Importance (%)</source>
        <translation>重要性 (%)</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常数项</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>First missing value</source>
        <translation>第一个缺失值</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Training MSE (scaled)</source>
        <translation>训练 MSE（归一化）</translation>
    </message>
    <message>
        <source>Test error rate</source>
        <translation>测试错误率</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>测试 RMSE</translation>
    </message>
    <message>
        <source>Mean epochs</source>
        <translation>平均轮数</translation>
    </message>
    <message>
        <source>Mean seconds</source>
        <translation>平均用时 (s)</translation>
    </message>
    <message>
        <source>For each input x on the Scaling sheet, u = (x − least) / (greatest − least), or 0.5 if the two are equal.</source>
        <translation>对“归一化”表中的每个输入 x，u = (x − least) / (greatest − least)；二者相等时取 0.5。</translation>
    </message>
    <message>
        <source>If its bend is above 0, u becomes sign(u) · ln(1 + bend · |u|) / ln(1 + bend).</source>
        <translation>若其 bend 大于 0，则 u 变为 sign(u) · ln(1 + bend · |u|) / ln(1 + bend)。</translation>
    </message>
    <message>
        <source>The network takes low + (high − low) · u. An input named “column = category” is 1 for that category, and otherwise 0.</source>
        <translation>网络的输入为 low + (high − low) · u。名为“列 = 类别”的输入在属于该类别时为 1，否则为 0。</translation>
    </message>
    <message>
        <source>Each unit on the sheet of weights gives activation(bias + Σ w · value), over the inputs or the layer before.</source>
        <translation>“网络权值”表中每个神经元输出 激活函数(阈值 + Σ w · 值)，对各输入或上一层求和。</translation>
    </message>
    <message>
        <source>tansig(z) = tanh(z), logsig(z) = 1 / (1 + exp(−z)), purelin(z) = z.</source>
        <translation>tansig(z) = tanh(z)，logsig(z) = 1 / (1 + exp(−z))，purelin(z) = z。</translation>
    </message>
    <message>
        <source>How to predict from these sheets</source>
        <translation>如何用这些表计算预测值</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>%1, not measured</source>
        <translation>%1（不参评）</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Weights and panels</source>
        <translation>权重与专家组</translation>
    </message>
    <message>
        <source>Explaining a grade</source>
        <translation>解释等级</translation>
    </message>
    <message>
        <source>Tables and limits</source>
        <translation>表格与限制</translation>
    </message>
    <message>
        <source>Prediction studies</source>
        <translation>预测研究</translation>
    </message>
    <message>
        <source>Networks and trainers</source>
        <translation>网络与训练算法</translation>
    </message>
    <message>
        <source>Image texture</source>
        <translation>图像纹理</translation>
    </message>
    <message>
        <source>Reports and figures</source>
        <translation>报告与插图</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Add DICOM, PNG or TIFF images, or drop them here. Then click where a region should be.</source>
        <translation>添加 DICOM、PNG 或 TIFF 图像，或把文件拖到这里，然后单击放置感兴趣区域。</translation>
    </message>
    <message>
        <source>to be predicted %1</source>
        <translation>待预测 %1</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Click to place a region, and drag to move it. The wheel zooms, and the right button sets the window. For research, not for diagnosis.</source>
        <translation>单击放置区域，拖动可移动区域；滚轮缩放，按住右键调节窗宽窗位。仅供科研，不用于诊断。</translation>
    </message>
    <message>
        <source>Remove the image and its regions</source>
        <translation>移除该图像及其区域</translation>
    </message>
    <message>
        <source>Measuring the regions…</source>
        <translation>正在计算纹理特征…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s)</source>
        <translation>
            <numerusform>%Ln 个区域</numerusform>
        </translation>
    </message>
    <message>
        <source>Add images…</source>
        <translation>添加图像…</translation>
    </message>
    <message>
        <source>Add images</source>
        <translation>添加图像</translation>
    </message>
    <message>
        <source>DICOM, PNG, TIFF, BMP or JPEG (*)</source>
        <translation>DICOM、PNG、TIFF、BMP 或 JPEG (*)</translation>
    </message>
    <message>
        <source>Choose the folder that has a folder for each class</source>
        <translation>选择按类别分子文件夹的文件夹</translation>
    </message>
    <message>
        <source>A folder for each class: each image is a region…</source>
        <translation>每类一个文件夹：每幅图像作为一个区域…</translation>
    </message>
    <message>
        <source>A folder for each class: cut the images into squares…</source>
        <translation>每类一个文件夹：把图像切成方块…</translation>
    </message>
    <message>
        <source>A table of regions…</source>
        <translation>区域表…</translation>
    </message>
    <message>
        <source>Export features…</source>
        <translation>导出特征…</translation>
    </message>
    <message>
        <source>Reading the images…</source>
        <translation>正在读取图像…</translation>
    </message>
    <message>
        <source>Import a table with the columns image, x, y, size, class and group</source>
        <translation>导入含图像、x、y、边长、类别、分组各列的表格</translation>
    </message>
    <message>
        <source>Which encoding was the table saved in? Chinese Excel uses GB18030.</source>
        <translation>表格是用哪种编码保存的？中文版 Excel 使用 GB18030。</translation>
    </message>
    <message>
        <source>Texture features</source>
        <translation>纹理特征</translation>
    </message>
    <message>
        <source>Fixed range</source>
        <translation>固定量化范围</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Grey levels</source>
        <translation>灰度级数</translation>
    </message>
    <message>
        <source>Otherwise the levels span 0 to 255 for 8-bit images, and for others the values of all regions that have a class.</source>
        <translation>不固定时，8 位图像按 0 至 255 量化，其他图像按全部已标注区域的取值范围量化。</translation>
    </message>
    <message>
        <source>Change the grey levels</source>
        <translation>更改灰度量化</translation>
    </message>
    <message>
        <source>The project keeps only the regions. To see the whole image, or to place and move regions, add its file again.</source>
        <translation>项目只保存各个区域。要查看整幅图像，或放置、移动区域，请重新添加该图像文件。</translation>
    </message>
    <message>
        <source>Cover the image</source>
        <translation>铺满图像</translation>
    </message>
    <message>
        <source>Delete region</source>
        <translation>删除区域</translation>
    </message>
    <message>
        <source>Class of new regions</source>
        <translation>新区域的类别</translation>
    </message>
    <message>
        <source>none: to be predicted</source>
        <translation>留空：待预测</translation>
    </message>
    <message>
        <source>Side of new regions</source>
        <translation>新区域的边长</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Places as many regions as fit side by side.</source>
        <translation>在整幅图像上并排放满区域。</translation>
    </message>
    <message>
        <source>Window width</source>
        <translation>窗宽</translation>
    </message>
    <message>
        <source>Window level</source>
        <translation>窗位</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗宽</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>窗位</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Reset the zoom and the window</source>
        <translation>恢复缩放和窗宽窗位</translation>
    </message>
    <message>
        <source>Place regions</source>
        <translation>放置区域</translation>
    </message>
    <message>
        <source>Move region</source>
        <translation>移动区域</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Each region gets a class, and a group such as its patient. A group&apos;s regions never serve both to learn and to test.</source>
        <translation>每个区域有一个类别和一个分组（如患者）。同一分组的区域不会同时用于训练和测试。</translation>
    </message>
    <message>
        <source>New image study</source>
        <translation>新建图像研究</translation>
    </message>
    <message>
        <source>Classify regions of DICOM, PNG or TIFF images by their texture.</source>
        <translation>按纹理对 DICOM、PNG 或 TIFF 图像中的区域分类。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Change column</source>
        <translation>修改列</translation>
    </message>
    <message>
        <source>Add column</source>
        <translation>添加列</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>删除列</translation>
    </message>
    <message>
        <source>Use the selected one</source>
        <translation>采用所选项</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>对比内容</translation>
    </message>
    <message>
        <source>Each candidate is trained from several seeds, on the same rows and with the same limits, so that no lucky run decides.</source>
        <translation>每个候选项都用多个随机种子、在相同样本和相同限额下训练，避免由一次偶然的结果定论。</translation>
    </message>
    <message>
        <source>Run comparison</source>
        <translation>开始对比</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>导入数据</translation>
    </message>
    <message>
        <source>No headings</source>
        <translation>无表头</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), %1 columns.</source>
        <translation>
            <numerusform>%Ln 行，%1 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>A row for each sample. On the right, choose which columns are the inputs and which to predict.</source>
        <translation>每行一个样本。在右侧选择哪些列是输入，哪些列要预测。</translation>
    </message>
    <message>
        <source>Import a table, paste one from Excel with its headings, or type the first sample in the row above.</source>
        <translation>导入表格、从 Excel 连同表头粘贴，或在上面一行键入第一个样本。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is trained on all rows. The method is then tested, on rows that are kept from it.</source>
        <translation>先用全部样本训练模型，再用不参与训练的样本检验该方法。</translation>
    </message>
    <message>
        <source>It took %1 s.</source>
        <translation>用时 %1 秒。</translation>
    </message>
    <message>
        <source>Choosing the network and its starting weights…</source>
        <translation>正在选择网络及其初始权值…</translation>
    </message>
    <message>
        <source>Nothing here needs changing, unless you follow a paper or want to compare alternatives.</source>
        <translation>除非要复现论文或对比不同方案，这里无需改动。</translation>
    </message>
    <message>
        <source>With lags, each row is predicted from that many rows before it. A row without its target is always left out.</source>
        <translation>设置滞后阶数后，每行由其前若干行预测。缺少输出值的行总是被剔除。</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Automatic holds out a fifth of the rows, or uses five folds if there are fewer than 200. Test rows take no part in scaling, selection or training.</source>
        <translation>“自动”留出五分之一的样本；不足 200 个时用五折交叉验证。测试样本不参与归一化、筛选和训练。</translation>
    </message>
    <message>
        <source>Give units as 12, or as 4,9 for two layers. The last activation is the output&apos;s.</source>
        <translation>节点数可写 12，两层可写 4,9。最后一个激活函数属于输出层。</translation>
    </message>
    <message>
        <source>With units and trainer both automatic, size and regularisation are chosen by validation, and several networks are averaged.</source>
        <translation>节点数和训练算法均为自动时，网络规模和正则化通过验证确定，并取多个网络的平均。</translation>
    </message>
    <message>
        <source>Back to the automatic network</source>
        <translation>恢复为自动网络</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Type, paste or import new rows. Each gets its prediction at once, flagged if an input is outside the training range.</source>
        <translation>键入、粘贴或导入新样本，随即得到预测值；输入超出训练范围时会标出。</translation>
    </message>
    <message>
        <source>New rows</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>The predictions appear here.</source>
        <translation>预测结果将显示在这里。</translation>
    </message>
    <message>
        <source>The forecast goes on from the study&apos;s own data. For another series, enter its latest rows here.</source>
        <translation>预测从本研究的数据末尾接续。若要预测另一段序列，请在此输入其最近几行。</translation>
    </message>
    <message>
        <source>How well the network predicts rows that it has not seen, beside a simple method.</source>
        <translation>网络对未见过的样本预测得如何，并与简单方法对照。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Export tables…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Export weights…</source>
        <translation>导出权值…</translation>
    </message>
    <message>
        <source>The results appear here once the network is trained.</source>
        <translation>训练网络后，结果将显示在这里。</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已检验</translation>
    </message>
    <message>
        <source>Testing: split %1 of %2…</source>
        <translation>正在检验：第 %1 次划分，共 %2 次…</translation>
    </message>
    <message>
        <source>A comparison is running.</source>
        <translation>正在进行对比。</translation>
    </message>
    <message>
        <source>Enter the data first.</source>
        <translation>请先输入数据。</translation>
    </message>
    <message>
        <source>Mend the problems listed below first.</source>
        <translation>请先解决下面列出的问题。</translation>
    </message>
    <message>
        <source>The data or settings have changed. Train again.</source>
        <translation>数据或设置已更改。请重新训练。</translation>
    </message>
    <message>
        <source>Water quality</source>
        <translation>水质评价</translation>
    </message>
    <message>
        <source>A grading study: 100 samples spaced through the standards, tansig, logsig and purelin, Levenberg–Marquardt.</source>
        <translation>等级评价：在标准间等距生成 100 个样本，tansig、logsig 和 purelin，LM 算法。</translation>
    </message>
    <message>
        <source>water-en</source>
        <extracomment>The start of the names of two files in resources/presets</extracomment>
        <translation>water-zh</translation>
    </message>
    <message>
        <source>The standards are those of GB 3838-2002, and the sites are made up.</source>
        <translation>评价标准取自 GB 3838-2002，断面数据为虚构。</translation>
    </message>
    <message>
        <source>New prediction study</source>
        <translation>新建预测研究</translation>
    </message>
    <message>
        <source>Fit a BP network to your own table: regression, classification or a time series.</source>
        <translation>用自己的数据表训练 BP 网络：回归、分类或时间序列。</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>副标题</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴标题</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴标题</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Drawing the chart…</source>
        <translation>正在绘制图表…</translation>
    </message>
    <message>
        <source>Export all figures</source>
        <translation>导出全部图表</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>They go into a new folder, within the one that you choose.</source>
        <translation>图表将存入所选文件夹下新建的子文件夹。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>共 %Ln 页</numerusform>
        </translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Greyscale figures</source>
        <translation>灰度插图</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>编制人</translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation>编制单位</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The day of export</source>
        <translation>导出当天</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>与界面相同</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Most objects described one by one</source>
        <translation>逐个分析的对象数上限</translation>
    </message>
    <message>
        <source>Change the report</source>
        <translation>修改报告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All figures…</source>
        <translation>全部图表…</translation>
    </message>
    <message>
        <source>Excel…</source>
        <translation>Excel…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>Word report…</source>
        <translation>Word 报告…</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Word 文档 (*.docx)</translation>
    </message>
    <message>
        <source>Ready to export</source>
        <translation>可以导出</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Which chart (default: the study&apos;s main one)</source>
        <translation>图表种类（默认为主要图表）</translation>
    </message>
    <message>
        <source>The object, indicator or column that it shows (default: the first)</source>
        <translation>图表所针对的对象、指标或列（默认为第一个）</translation>
    </message>
    <message>
        <source>The object&apos;s period (default: the latest)</source>
        <translation>对象所属的时期（默认为最近时期）</translation>
    </message>
    <message>
        <source>Write every chart, with its name added to that of the file</source>
        <translation>输出全部图表，文件名后附各图表的名称</translation>
    </message>
    <message>
        <source>Language of what is written</source>
        <translation>输出内容的语言</translation>
    </message>
    <message>
        <source>Width in centimetres</source>
        <translation>宽度（厘米）</translation>
    </message>
    <message>
        <source>Height in centimetres</source>
        <translation>高度（厘米）</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG (default: 300)</source>
        <translation>PNG 的分辨率（dpi，默认 300）</translation>
    </message>
    <message>
        <source>“%1” is no chart of this study. It has: %2.</source>
        <translation>本研究没有“%1”图表。可选：%2。</translation>
    </message>
    <message>
        <source>Give a table and --target, a saved study, or --preset.</source>
        <translation>请给出表格和 --target、已保存的研究，或 --preset。</translation>
    </message>
    <message>
        <source>--weights takes the name of an .xlsx file.</source>
        <translation>--weights 需要一个 .xlsx 文件名。</translation>
    </message>
    <message>
        <source>--compare trains no model, so it cannot go with --weights or --show.</source>
        <translation>--compare 不训练模型，不能与 --weights 或 --show 同用。</translation>
    </message>
    <message>
        <source>There is no preset called “%1”. --help lists them.</source>
        <translation>没有名为“%1”的预设。可用 --help 查看。</translation>
    </message>
    <message>
        <source>There is no column called “%1”. The columns are: %2.</source>
        <translation>没有名为“%1”的列。现有各列：%2。</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”.</source>
        <translation>%1 应为 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>Train a network to predict a table&apos;s column</source>
        <translation>训练网络以预测表格中的某一列</translation>
    </message>
    <message>
        <source>Table with a row per sample, or a saved study to train again</source>
        <translation>每行一个样本的表格，或要重新训练的已保存研究</translation>
    </message>
    <message>
        <source>What to predict. A column of text makes a classifier</source>
        <translation>要预测的列。文本列即为分类</translation>
    </message>
    <message>
        <source>Inputs (default: all other columns but ids, dates and notes)</source>
        <translation>输入列（默认：除编号、日期和备注外的其他各列）</translation>
    </message>
    <message>
        <source>Columns to leave out</source>
        <translation>不使用的列</translation>
    </message>
    <message>
        <source>Columns whose numbers are names of categories or classes</source>
        <translation>其中的数字表示类别的列</translation>
    </message>
    <message>
        <source>Rows that share it stay on one side of every split</source>
        <translation>此列相同的行在每次划分中都位于同一侧</translation>
    </message>
    <message>
        <source>Column that names the rows</source>
        <translation>作为行名的列</translation>
    </message>
    <message>
        <source>A published set-up, with its illustrative data if no table is given: %1</source>
        <translation>文献中的设置；不给表格时使用其示例数据：%1</translation>
    </message>
    <message>
        <source>Compare these over several seeds, in place of training</source>
        <translation>用多个随机种子对比这些方案，而不训练模型</translation>
    </message>
    <message>
        <source>Table to print: %1</source>
        <translation>要打印的表：%1</translation>
    </message>
    <message>
        <source>Write the printed table (.csv), or all tables (.xlsx)</source>
        <translation>写出所打印的表（.csv）或全部表（.xlsx）</translation>
    </message>
    <message>
        <source>Write the weights and scaling (.xlsx)</source>
        <translation>写出权值和归一化参数（.xlsx）</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1（默认：%2）</translation>
    </message>
    <message>
        <source>Give only one of --holdout, --folds and --check-rows.</source>
        <translation>--holdout、--folds 和 --check-rows 只能给出一个。</translation>
    </message>
    <message>
        <source>--horizon needs --lags.</source>
        <translation>--horizon 需要与 --lags 同用。</translation>
    </message>
    <message>
        <source>A saved prediction study</source>
        <translation>已保存的预测研究</translation>
    </message>
    <message>
        <source>Rows to predict (default: those in the project)</source>
        <translation>要预测的样本（默认：项目中的新样本）</translation>
    </message>
    <message>
        <source>Give a table of rows to predict.</source>
        <translation>请给出要预测的样本表。</translation>
    </message>
    <message>
        <source>The study has not been trained yet.</source>
        <translation>此研究尚未训练。</translation>
    </message>
    <message>
        <source>The data or settings have changed since the model was trained.</source>
        <translation>模型训练之后，数据或设置已更改。</translation>
    </message>
    <message>
        <source>Predict new rows with a saved study</source>
        <translation>用已保存的研究预测新样本</translation>
    </message>
    <message>
        <source>This is a grading project, not a prediction study.</source>
        <translation>这是等级评价项目，不是预测研究。</translation>
    </message>
    <message>
        <source>File to write (.docx, .pdf or .xlsx)</source>
        <translation>输出文件（.docx、.pdf 或 .xlsx）</translation>
    </message>
    <message>
        <source>In place of the project&apos;s own choices</source>
        <translation>用于替代项目中的设置</translation>
    </message>
    <message>
        <source>Sections to leave out</source>
        <translation>不输出的章节</translation>
    </message>
    <message>
        <source>“%1” is no section of this report. It has: %2.</source>
        <translation>本报告没有“%1”章节。可选：%2。</translation>
    </message>
    <message>
        <source>Write a report on a project</source>
        <translation>生成项目的报告</translation>
    </message>
    <message>
        <source>DICOM, PNG, TIFF, BMP or JPEG files; a folder that has a folder for each class; or a project</source>
        <translation>DICOM、PNG、TIFF、BMP 或 JPEG 文件；按类别分子文件夹的文件夹；或一个项目</translation>
    </message>
    <message>
        <source>A region of each image, from its top left corner, counting from 0 (default: the whole image)</source>
        <translation>每幅图像中的一个区域，以左上角定位，从 0 起算（默认：整幅图像）</translation>
    </message>
    <message>
        <source>Cut each image into squares with this side</source>
        <translation>把每幅图像切成此边长的方块</translation>
    </message>
    <message>
        <source>A table of regions: image, x, y, size, class, group</source>
        <translation>区域表：图像、x、y、边长、类别、分组</translation>
    </message>
    <message>
        <source>Grey levels (default: 256)</source>
        <translation>灰度级数（默认：256）</translation>
    </message>
    <message>
        <source>Values that the levels span (default: 0,255 for 8 bits, and otherwise those of all regions)</source>
        <translation>灰度量化的范围（默认：8 位图像为 0,255，其他图像取全部区域的范围）</translation>
    </message>
    <message>
        <source>Take the levels and the range from this study, to predict with it</source>
        <translation>沿用该研究的灰度级数和量化范围，以便用它预测</translation>
    </message>
    <message>
        <source>Save the regions as an image study</source>
        <translation>把区域保存为图像研究</translation>
    </message>
    <message>
        <source>This project is not an image study.</source>
        <translation>该项目不是图像研究。</translation>
    </message>
    <message>
        <source>--range needs two numbers, the lower first, as in -100,300.</source>
        <translation>--range 需要两个数，较小的在前，如 -100,300。</translation>
    </message>
    <message>
        <source>Name some images, a folder, a project, or a table of regions (--regions).</source>
        <translation>请指定图像、文件夹、项目或区域表（--regions）。</translation>
    </message>
    <message>
        <source>Name either a project or images. To measure new images as a study did, use --like.</source>
        <translation>项目和图像只能指定其一。要按某项研究的设置计算新图像，请使用 --like。</translation>
    </message>
    <message>
        <source>--roi and --tile apply only to images and folders.</source>
        <translation>--roi 和 --tile 只适用于图像和文件夹。</translation>
    </message>
    <message>
        <source>Measure the texture of image regions (for research, not for diagnosis)</source>
        <translation>计算图像区域的纹理特征（仅供科研，不用于诊断）</translation>
    </message>
    <message>
        <source>--class-weights needs importance classes.</source>
        <translation>--class-weights 只用于重要性分级。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>A veto set the result for %1.</source>
        <translation>%1的结果由一票否决指标决定。</translation>
    </message>
    <message>
        <source>The grade depends on the seed for %1.</source>
        <translation>%1的等级随随机种子而变。</translation>
    </message>
    <message>
        <source>Learnt influence of each indicator, beside its weight</source>
        <translation>网络学到的各指标影响与其权重的对比</translation>
    </message>
    <message>
        <source>{table} gives the network&apos;s settings and the errors that it reached, and {figure} shows its layers.</source>
        <translation>训练参数及所达到的误差见{table}，网络结构见{figure}。</translation>
    </message>
    <message>
        <source>The weights were set by the evaluator.</source>
        <translation>权重由评价者给定。</translation>
    </message>
    <message numerus="yes">
        <source>The rows are %Ln region(s) of %1. The inputs are their texture features (first-order, co-occurrence and run-length), at %2 grey levels from %3 to %4. The study is for research, not for diagnosis.</source>
        <translation>
            <numerusform>样本为取自 %1的 %Ln 个感兴趣区。输入为各区域的纹理特征（一阶统计量、灰度共生矩阵和灰度游程矩阵），灰度范围 %3 至 %4，量化为 %2 级。本研究仅供科研使用，不得用于诊断。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln 幅图像</numerusform>
        </translation>
    </message>
    <message>
        <source>A second baseline always gives the mean of the training rows.</source>
        <translation>另一基准模型总是取训练样本的均值。</translation>
    </message>
    <message>
        <source>Width (cm)</source>
        <translation>宽度（cm）</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <translation>高度（cm）</translation>
    </message>
    <message>
        <source>No stored model fits these data and settings, so one is trained now.</source>
        <translation>没有与当前数据和设置相符的模型，现在重新训练。</translation>
    </message>
    <message>
        <source>“%1” counts down. If it is the time, sort the rows from oldest to newest.</source>
        <translation>“%1”逐行递减。若它是时间，请把各行按从早到晚排序。</translation>
    </message>
    <message>
        <source>All rows of “%1” are in one group, so no test can show whether that class is recognised.</source>
        <translation>“%1”的所有行都在同一组，因此无法检验该类能否被识别。</translation>
    </message>
    <message>
        <source>Training is still running. Give it up?</source>
        <translation>训练仍在进行。要放弃吗？</translation>
    </message>
    <message>
        <source>%1 has no effect with the other settings.</source>
        <translation>在其他设置下，%1 不起作用。</translation>
    </message>
    <message>
        <source>Take TRIMMEAN(…, 50%) of the last layer&apos;s values over the networks, and undo the target&apos;s scaling to get y.</source>
        <translation>对各网络最后一层的值取截尾平均 TRIMMEAN(…, 50%)，再按输出变量反归一化，即得 y。</translation>
    </message>
    <message>
        <source>Measured accuracy</source>
        <translation>实测精度</translation>
    </message>
    <message>
        <source>Results</source>
        <comment>of a prediction study</comment>
        <translation>模型结果</translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator. Choose the table’s decimal mark (--decimal point or --decimal comma), or save the table as XLSX.</source>
        <translation>“%1”中的符号既可能是小数点，也可能是千位分隔符。请选择该表的小数点符号（--decimal point 或 --decimal comma），或将表格另存为 XLSX。</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Get another copy, or open it in the program that made it and save it again.</source>
        <translation>文件已损坏或不完整。请重新获取，或用生成它的软件打开后重新保存。</translation>
    </message>
    <message>
        <source>Ratio to plan</source>
        <translation>完成率</translation>
    </message>
    <message>
        <source>Deviation from plan</source>
        <translation>偏差率</translation>
    </message>
    <message>
        <source>Change since before</source>
        <translation>较实施前的变化</translation>
    </message>
    <message>
        <source>Value</source>
        <comment>graded on</comment>
        <translation>指标值</translation>
    </message>
    <message>
        <source>“%1” may have its day or its month first, which changes the order of the periods. Write dates as 2021-06-14.</source>
        <translation>“%1”可能是日在前，也可能是月在前，各时期的先后会因此不同。请把日期写成 2021-06-14 的形式。</translation>
    </message>
    <message>
        <source>“%1” is not a judgement on the scale from 0.1 to 0.9.</source>
        <translation>“%1”不是 0.1～0.9 标度的判断值。</translation>
    </message>
    <message>
        <source>a cell of a workbook holds at most %L1 characters</source>
        <translation>工作簿的单元格最多容纳 %L1 个字符</translation>
    </message>
    <message>
        <source>a sheet holds at most %L1 rows and %L2 columns</source>
        <translation>一张工作表最多容纳 %L1 行、%L2 列</translation>
    </message>
    <message>
        <source>The results could not be written to standard output (%1).</source>
        <translation>结果无法写入标准输出（%1）。</translation>
    </message>
    <message>
        <source>Your changes have no recovery copy, so a crash would lose them. Save the project now.</source>
        <translation>无法为您的修改写入恢复副本，程序一旦崩溃这些修改就会丢失。请立即保存项目。</translation>
    </message>
    <message>
        <source>%1 has been changed elsewhere since it was opened here. Overwriting it loses those changes.</source>
        <translation>%1 在打开之后已在别处被修改。覆盖会丢失那些修改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>--save will not replace it. Choose another name, or delete the file first.</source>
        <translation>--save 不会覆盖该文件。请换一个文件名，或先删除该文件。</translation>
    </message>
    <message>
        <source>This project holds another kind of study.</source>
        <translation>该项目是另一类研究。</translation>
    </message>
    <message>
        <source>“%1” is neither a rating of this indicator, a grade&apos;s name, nor a score out of 100.</source>
        <translation>“%1”既不是该指标的评语或等级名称，也不是百分制得分。</translation>
    </message>
    <message>
        <source>“%1” is not a score from 0 to 100.</source>
        <translation>“%1”不是 0 到 100 之间的得分。</translation>
    </message>
    <message>
        <source>“%1” may be a grade&apos;s number, or a mark out of 5, 10 or 100. Write the grade&apos;s name, or the mark with its total, such as 8/10.</source>
        <translation>“%1”可能是等级序号，也可能是五分制、十分制或百分制得分。请填写等级名称，或注明满分，如 8/10。</translation>
    </message>
    <message>
        <source>“%1” against “%2” (%3) is far outside the standards. Check both figures and their unit. If it is meant, write “%4”.</source>
        <translation>“%1”与“%2”（%3）相比远超评价标准的范围。请核对这两个数值及其单位。如确认无误，请写作“%4”。</translation>
    </message>
    <message>
        <source>“%1” is far outside the standards. Check it and its unit, and leave a missing value blank. If it is meant, write “%2”.</source>
        <translation>“%1”远超评价标准的范围。请核对数值及单位，缺测值请留空。如确认无误，请写作“%2”。</translation>
    </message>
    <message>
        <source>The objects are to count by “%1”, but they have no such column.</source>
        <translation>总体评价设为按“%1”加权，但评价对象表中没有这一列。</translation>
    </message>
    <message>
        <source>Its size under “%1” is missing.</source>
        <translation>缺少其规模“%1”。</translation>
    </message>
    <message>
        <source>Its size under “%1” is “%2”, not a number of 0 or more.</source>
        <translation>其规模“%1”为“%2”，不是大于或等于 0 的数。</translation>
    </message>
    <message>
        <source>Every size under “%1” is 0.</source>
        <translation>规模“%1”全部为 0。</translation>
    </message>
    <message>
        <source>A precedent has no figure to set “%1” against. Write the ratio, the deviation or the change itself, with a % sign.</source>
        <translation>已评样本没有可与“%1”对比的基准值。请直接填写完成率、偏差率或变化率，并带 % 号。</translation>
    </message>
    <message>
        <source>There is no earlier figure to set “%1” against. Enter one for this object in a period such as Before, or grade the indicator on its value.</source>
        <translation>没有可与“%1”对比的实施前数值。请为该对象填写“实施前”等时期的数值，或将该指标改为按指标值评价。</translation>
    </message>
    <message>
        <source>There is no planned figure to set “%1” against. Enter one for this object in a period such as Planned, or grade the indicator on its value.</source>
        <translation>没有可与“%1”对比的计划值。请为该对象填写“计划”等时期的数值，或将该指标改为按指标值评价。</translation>
    </message>
    <message>
        <source>“%1” cannot be a percentage of “%2” (%3). Grade the indicator on its value, or write a grade&apos;s name here.</source>
        <translation>基准值为“%2”（%3），无法计算“%1”的百分比。请将该指标改为按指标值评价，或在此填写等级名称。</translation>
    </message>
    <message>
        <source>The ratio of “%1” to the negative “%2” (%3) would count better as worse. Grade the indicator on its deviation.</source>
        <translation>“%1”与负数“%2”（%3）之比会使优劣颠倒。请将该指标改为按偏差率评价。</translation>
    </message>
    <message>
        <source>“%1” cannot be set against “%2” (%3), which is not a number.</source>
        <translation>“%2”（%3）不是数字，无法与“%1”对比。</translation>
    </message>
    <message>
        <source>Only one of “%1” and “%2” (%3) has a % sign. Write both on one scale.</source>
        <translation>“%1”与“%2”（%3）中只有一个带 % 号。请统一写法。</translation>
    </message>
    <message>
        <source>A change of “%1” may be in percentage points, or a share of the figure before. For points, leave out the % signs. For a share, leave the unit empty.</source>
        <translation>变化“%1”可能指百分点，也可能指相对实施前的变化率。若指百分点，请去掉 % 号；若指变化率，请将单位留空。</translation>
    </message>
    <message>
        <source>It is not clear what share of the plan “%1” stands for. Write the row with % signs, or grade the indicator on its value.</source>
        <translation>无法确定“%1”相当于计划值的多大比例。请给该行标准加上 % 号，或将该指标改为按指标值评价。</translation>
    </message>
    <message>
        <source>The score needs a bound between each two of the %1 grades, out of 100 and in order, such as %2.</source>
        <translation>%1 个等级中每两个相邻等级之间需要一个百分制分界值，并按顺序排列，如 %2。</translation>
    </message>
    <message>
        <source>The region %1 lies in the padding around what was scanned.</source>
        <translation>区域 %1 位于扫描视野之外的填充像素中。</translation>
    </message>
    <message>
        <source>Every square of this size is mostly padding.</source>
        <translation>这一大小的方块全都以填充像素为主。</translation>
    </message>
    <message>
        <source>The regions&apos; size differs from class to class, so a network can answer by size and not by texture. Cut the images into squares of one size.</source>
        <translation>各类别的区域大小不同，网络可能凭大小而不是纹理作答。请把图像切成大小一致的方块。</translation>
    </message>
    <message>
        <source>A folder that holds one patient is no class: %1.</source>
        <translation>只含一位患者的文件夹不是类别：%1。</translation>
    </message>
    <message>
        <source>The images do not tell whether these folders are classes or patients: %1.</source>
        <translation>无法从图像判断这些文件夹是类别还是患者：%1。</translation>
    </message>
    <message>
        <source>A project keeps the names of its classes, so folders that are named after patients belong inside a folder for each class.</source>
        <translation>类别名称会保存在项目中，因此以患者命名的文件夹应放在各类别的文件夹之内。</translation>
    </message>
    <message>
        <source>The study&apos;s grey levels are %1, and the table does not say that it was measured with those. Measure the images again with postgrade texture --like PROJECT.</source>
        <translation>该研究的灰度量化为 %1，而这张表没有注明是按此计算的。请用 postgrade texture --like PROJECT 重新计算。</translation>
    </message>
    <message>
        <source>They are classes</source>
        <translation>它们是类别</translation>
    </message>
    <message>
        <source>Import without these names</source>
        <translation>导入但不用这些名称</translation>
    </message>
    <message>
        <source>Confirm that these folders are classes, and not patients</source>
        <translation>确认这些文件夹是类别而不是患者</translation>
    </message>
    <message>
        <source>If they are classes, list them in --classes.</source>
        <translation>如果它们确是类别，请在 --classes 中列出。</translation>
    </message>
    <message numerus="yes">
        <source>Passed over as mostly padding: %Ln square(s).</source>
        <translation>
            <numerusform>已跳过 %Ln 个以填充像素为主的方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Criteria can stand at most %1 deep. Each / in the path starts another.</source>
        <translation>准则最多可嵌套 %1 层，路径中每个“/”都另起一层。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Criterion weight</source>
        <translation>准则权重</translation>
    </message>
    <message>
        <source>Criterion weight %1</source>
        <translation>%1 级准则权重</translation>
    </message>
    <message>
        <source>Local weight</source>
        <translation>层内权重</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>层内</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>总权重</translation>
    </message>
    <message>
        <source>The share of the criterion above</source>
        <translation>占上一级准则的比重</translation>
    </message>
    <message>
        <source>Under 100%, they are blended with the judged weights.</source>
        <translation>低于 100% 时，与主观权重组合。</translation>
    </message>
    <message>
        <source>Rivers, GB 3838-2002</source>
        <translation>地表水（河流），GB 3838-2002</translation>
    </message>
    <message>
        <source>Table 1, without temperature. The worst indicator sets the class, but total nitrogen and faecal coliforms are graded apart.</source>
        <translation>标准表 1，不含水温。类别由最差的指标确定，总氮和粪大肠菌群单独评价。</translation>
    </message>
    <message>
        <source>Lakes and reservoirs, GB 3838-2002</source>
        <translation>地表水（湖、库），GB 3838-2002</translation>
    </message>
    <message>
        <source>As for rivers, but with the stricter limits that lakes have for total phosphorus.</source>
        <translation>总磷采用湖、库的限值，其余与河流相同。</translation>
    </message>
    <message>
        <source>All 39 indicators of table 1 of the standard. The worst indicator sets the class.</source>
        <translation>标准表 1 的全部 39 项指标。类别由最差的指标确定。</translation>
    </message>
    <message>
        <source>This is %1, which cannot be read. Open it in Excel, WPS or the program that made it, and save it as XLSX.</source>
        <translation>无法读取此类文件：%1。请用 Excel、WPS 或生成它的软件打开，另存为 XLSX。</translation>
    </message>
    <message>
        <source>This is %1, not a table file. Copy its table and paste it into Postgrade, or into a workbook.</source>
        <translation>这不是表格文件，而是 %1。请复制其中的表格，粘贴到 Postgrade 或工作簿中。</translation>
    </message>
    <message>
        <source>This is a %1 archive. Unpack it, and choose the table inside.</source>
        <translation>这是 %1 压缩包。请先解压，再选择其中的表格。</translation>
    </message>
    <message>
        <source>This is a data file (%1) that cannot be read. Export its table as XLSX or CSV.</source>
        <translation>无法读取此类数据文件（%1）。请将其中的表格导出为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>This is a picture (%1), not a table file. Type its table into a workbook, or have Excel or WPS recognise it, and check the numbers.</source>
        <translation>这是图片（%1），不是表格文件。请将表格录入工作簿，或用 Excel、WPS 的图片转表格功能识别后核对数字。</translation>
    </message>
    <message>
        <source>a Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>This is a Postgrade project, not a table. Open it as a project.</source>
        <translation>这是 Postgrade 项目文件，不是表格。请作为项目打开。</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>an OpenDocument file (.ods)</source>
        <translation>OpenDocument 文件（.ods）</translation>
    </message>
    <message>
        <source>a web archive (.mht)</source>
        <translation>单个文件网页（.mht）</translation>
    </message>
    <message>
        <source>a sheet of Excel 4 or older</source>
        <translation>Excel 4 或更早版本的工作表</translation>
    </message>
    <message>
        <source>a CAJ document</source>
        <translation>CAJ 文档</translation>
    </message>
    <message>
        <source>This is a shortcut. Choose the file that it leads to.</source>
        <translation>这是快捷方式。请选择它指向的文件。</translation>
    </message>
    <message>
        <source>a PowerPoint presentation</source>
        <translation>PowerPoint 演示文稿</translation>
    </message>
    <message>
        <source>an OFD document</source>
        <translation>OFD 文档</translation>
    </message>
    <message>
        <source>a binary workbook (.xlsb)</source>
        <translation>二进制工作簿（.xlsb）</translation>
    </message>
    <message>
        <source>a file of Apple Numbers</source>
        <translation>Apple Numbers 文件</translation>
    </message>
    <message>
        <source>The file is damaged, encrypted, or of a format that cannot be read. If Excel or WPS opens it, save it from there as XLSX, or copy its table and paste it into Postgrade.</source>
        <translation>文件已损坏、已加密，或格式无法读取。若 Excel 或 WPS 能打开，请另存为 XLSX，或复制其中的表格粘贴到 Postgrade。</translation>
    </message>
    <message>
        <source>The file is protected by a password. Open it in Excel or WPS, remove the password and any protection of the workbook, and save it again.</source>
        <translation>文件设有密码。请用 Excel 或 WPS 打开，取消密码和工作簿保护后重新保存。</translation>
    </message>
    <message>
        <source>This MAT-file is of version 7.3 or 4, which cannot be read. Load it in MATLAB, and save it again with: save(&apos;data.mat&apos;, &apos;-v7&apos;)</source>
        <translation>无法读取 7.3 版或 4 版的 MAT 文件。请在 MATLAB 中载入后重新保存：save(&apos;data.mat&apos;, &apos;-v7&apos;)</translation>
    </message>
    <message>
        <source>The file has no matrix of real numbers. Save one (with table2array or cell2mat if need be), or write the data to XLSX with writetable.</source>
        <translation>文件中没有实数矩阵。请保存一个矩阵（必要时用 table2array 或 cell2mat 转换），或用 writetable 将数据写入 XLSX。</translation>
    </message>
    <message>
        <source>This is a web page or an XML file without a table. If Excel or WPS shows one, save it from there as XLSX. If it was downloaded, download it again.</source>
        <translation>这是不含表格的网页或 XML 文件。若 Excel 或 WPS 能显示其中的表格，请另存为 XLSX；若是下载所得，请重新下载。</translation>
    </message>
    <message>
        <source>This is the lock file of an open workbook. Choose the file without ~$ in its name.</source>
        <translation>这是工作簿打开时生成的锁定文件。请选择名称中不带 ~$ 的文件。</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Spaces separate this row into %1 cells, and the others into %2. Write NaN for a missing value, put a name with spaces in quotes, or save the table as CSV.</source>
        <translation>按空格分隔，此行有 %1 个单元格，而其他行有 %2 个。请用 NaN 表示缺失值，给含空格的名称加上引号，或将表格另存为 CSV。</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cells.</source>
        <translation>该工作簿中没有含单元格的工作表。</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of 1 GB.</source>
        <translation>文件解压后超过 1 GB 的上限。</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>表格 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>A workbook, a text table or a MAT-file</source>
        <translation>工作簿、文本表格或 MAT 文件</translation>
    </message>
    <message>
        <source>“%1” may mean no data, or not detected. Leave a missing value blank, or write 0.</source>
        <translation>“%1”可能表示无数据，也可能表示未检出。缺测值请留空，否则请填 0。</translation>
    </message>
    <message>
        <source>The project as a whole</source>
        <translation>项目总体</translation>
    </message>
    <message>
        <source>The level of the project as a whole is a mean of its objects&apos; levels, and its score and grade are those of that level.</source>
        <translation>项目总体的级别特征值取各评价对象级别特征值的平均，其得分和等级由该级别特征值确定。</translation>
    </message>
    <message>
        <source>Plan against actual</source>
        <translation>计划与实际对比</translation>
    </message>
    <message>
        <source>Where an indicator&apos;s standards are about its ratio or its deviation, that is what is graded, in place of its value.</source>
        <translation>评价标准针对完成率或偏差率的指标，以完成率或偏差率代替指标值进行评价。</translation>
    </message>
    <message>
        <source>Reason</source>
        <comment>for a deviation</comment>
        <translation>原因分析</translation>
    </message>
    <message>
        <source>Planned figures that are met</source>
        <translation>计划值达到情况</translation>
    </message>
    <message>
        <source>Plan met</source>
        <translation>达到计划</translation>
    </message>
    <message>
        <source>Plan not met</source>
        <translation>未达到计划</translation>
    </message>
    <message>
        <source>Not met in</source>
        <translation>未达到的指标</translation>
    </message>
    <message>
        <source>It is not met in %1.</source>
        <translation>未达到的指标为%1。</translation>
    </message>
    <message>
        <source>Plan against actual for %1</source>
        <translation>%1计划与实际对比表</translation>
    </message>
    <message>
        <source>Before and after for %1</source>
        <translation>%1前后对比表</translation>
    </message>
    <message>
        <source>Scores by criterion</source>
        <translation>各准则得分</translation>
    </message>
    <message>
        <source>Scores over the periods</source>
        <translation>各时期得分</translation>
    </message>
    <message>
        <source>Non-detect</source>
        <translation>未检出</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>out of 100</comment>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>%1 · level %2 · score %3</source>
        <translation>%1 · 级别特征值 %2 · 得分 %3</translation>
    </message>
    <message>
        <source>fractions</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>percentage points</source>
        <translation>百分点</translation>
    </message>
    <message>
        <source>Project as a whole (%1): %2</source>
        <translation>项目总体评价（%1）：%2</translation>
    </message>
    <message>
        <source>Project as a whole: %1</source>
        <translation>项目总体评价：%1</translation>
    </message>
    <message numerus="yes">
        <source>This is the mean of %Ln object(s), counted equally.</source>
        <translation>
            <numerusform>该结果为 %Ln 个评价对象的等权平均。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the mean of %Ln object(s), weighted by “%1”.</source>
        <translation>
            <numerusform>该结果为 %Ln 个评价对象按“%1”的加权平均。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln object(s) without a grade in the latest period.</source>
        <translation>
            <numerusform>另有 %Ln 个对象在最近时期没有等级，未计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln object(s) without a grade.</source>
        <translation>
            <numerusform>另有 %Ln 个对象未能评级，未计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · rank %2</source>
        <translation>%1 · 第 %2 名</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>figure</comment>
        <translation>实施前</translation>
    </message>
    <message>
        <source>Planned</source>
        <comment>figure</comment>
        <translation>计划值</translation>
    </message>
    <message>
        <source>Actual</source>
        <comment>figure</comment>
        <translation>实际值</translation>
    </message>
    <message>
        <source>Difference</source>
        <comment>from the plan</comment>
        <translation>差值</translation>
    </message>
    <message>
        <source>Ratio (%)</source>
        <translation>完成率（%）</translation>
    </message>
    <message>
        <source>Deviation (%)</source>
        <translation>偏差率（%）</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>since before</comment>
        <translation>前后变化</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>是否达到</translation>
    </message>
    <message>
        <source>Ratio</source>
        <comment>to the plan</comment>
        <translation>完成率</translation>
    </message>
    <message>
        <source>Deviation</source>
        <comment>from the plan</comment>
        <translation>偏差率</translation>
    </message>
    <message numerus="yes">
        <source>The plan is met in %L1 of %Ln figure(s).</source>
        <translation>
            <numerusform>%Ln 项计划值中有 %L1 项达到。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · level %2 · score %3 · beyond the standard</source>
        <translation>%1 · 级别特征值 %2 · 得分 %3 · 超出标准范围</translation>
    </message>
    <message>
        <source>For indicators that a panel judges. Send out blank sheets and import them filled, or type the scores here: numbers, ratings such as B, scores out of 100, or votes such as 3; 4; 0; 0; 0.</source>
        <translation>用于由专家组评定的指标。可发出空白评分表，填好后导入；也可在此直接输入评分：数值、评语（如 B）、百分制得分或票数（如 3; 4; 0; 0; 0）。</translation>
    </message>
    <message>
        <source>Chosen expert</source>
        <translation>所选专家</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>of an indicator</comment>
        <translation>编号</translation>
    </message>
    <message>
        <source>Graded on</source>
        <translation>评价口径</translation>
    </message>
    <message>
        <source>“%1” is none of: %2.</source>
        <translation>“%1”不是以下任何一项：%2。</translation>
    </message>
    <message>
        <source>Deviations</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Score bounds</source>
        <translation>得分分界</translation>
    </message>
    <message>
        <source>The scores out of 100 at which one grade ends and the next begins.</source>
        <translation>相邻等级之间的百分制分界得分。</translation>
    </message>
    <message>
        <source>Objects count</source>
        <translation>对象权重</translation>
    </message>
    <message>
        <source>The project as a whole has no grade yet.</source>
        <translation>项目总体尚无法评级。</translation>
    </message>
    <message>
        <source>equally</source>
        <translation>等权</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>按%1</translation>
    </message>
    <message>
        <source>There are no planned or earlier figures to compare this row with.</source>
        <translation>没有可与此行对比的计划值或实施前数值。</translation>
    </message>
    <message>
        <source>--graded-on takes value, ratio, deviation or change, not “%1”.</source>
        <translation>--graded-on 可取 value、ratio、deviation 或 change，不能是“%1”。</translation>
    </message>
    <message>
        <source>Say whose reason it is: --reason OBJECT:INDICATOR=TEXT.</source>
        <translation>请指明是哪个对象的原因：--reason 对象:指标=原因。</translation>
    </message>
    <message>
        <source>--size takes equal, or a column of the objects that is no indicator. They have no such column “%1”.</source>
        <translation>--size 可取 equal，或评价对象表中不属于指标的某一列。表中没有这样的列“%1”。</translation>
    </message>
    <message>
        <source>Grade an indicator on its value, ratio, deviation or change</source>
        <translation>指标的评价口径：value（指标值）、ratio（完成率）、deviation（偏差率）或 change（前后变化）</translation>
    </message>
    <message>
        <source>Why an indicator departs from the plan</source>
        <translation>指标偏离计划的原因</translation>
    </message>
    <message>
        <source>An indicator&apos;s code, such as C1</source>
        <translation>指标的编号，如 C1</translation>
    </message>
    <message>
        <source>Accept an indicator&apos;s values that are far outside its standards</source>
        <translation>确认某指标远超评价标准范围的数值无误</translation>
    </message>
    <message>
        <source>Scores between the grades, such as 90,80,70,60</source>
        <translation>各等级之间的分界得分，如 90,80,70,60</translation>
    </message>
    <message>
        <source>Column by which objects count in the whole (default: equal)</source>
        <translation>总体评价按哪一列的规模加权（默认：equal，即等权）</translation>
    </message>
    <message>
        <source>If the values far outside the standards are all meant, add %1.</source>
        <translation>如确认这些远超标准范围的数值均无误，请加上 %1。</translation>
    </message>
    <message>
        <source>No object has planned or earlier figures. They go in its rows for periods such as Planned and Before.</source>
        <translation>没有任何对象有计划值或实施前数值。这些数值应填在该对象“计划”“实施前”等时期的行中。</translation>
    </message>
    <message>
        <source>{table} sets the figures side by side.</source>
        <translation>各项数值的对比见{table}。</translation>
    </message>
    <message numerus="yes">
        <source>None of the %Ln planned figure(s) is met.</source>
        <translation>
            <numerusform>%Ln 项计划值均未达到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fuzzy comprehensive evaluation joins the weights and the memberships $μ_{ij}$ by the operator %1, and takes the grade $j$ with the greatest result:</source>
        <translation>模糊综合评价法用算子 %1 合成权重与隶属度 $μ_{ij}$，取结果最大的等级 $j$：</translation>
    </message>
    <message>
        <source>Grey clustering takes the grade $j$ with the greatest weighted sum of the whitening functions $g_{ij}$:</source>
        <translation>灰色聚类法取白化权函数 $g_{ij}$ 的加权和最大的等级 $j$：</translation>
    </message>
    <message>
        <source>The worst-indicator rule takes the worst grade.</source>
        <translation>最差指标法取最差的等级。</translation>
    </message>
    <message>
        <source>These are graded apart, and move no object&apos;s grade: %1.</source>
        <translation>以下指标单独评价，不影响对象的等级：%1。</translation>
    </message>
    <message>
        <source>Graded apart: %1.</source>
        <translation>单独评价：%1。</translation>
    </message>
    <message>
        <source>A row without a “%1” belongs to the one above it.</source>
        <translation>“%1”留空的行归入上一行的分组。</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Count them as missing</source>
        <translation>按缺失值处理</translation>
    </message>
    <message>
        <source>Wild values</source>
        <translation>极端异常值</translation>
    </message>
    <message>
        <source>The check rows repeat the training rows, so the test shows only how well those are fitted.</source>
        <translation>检验样本与训练样本重复，检验结果只反映对训练样本的拟合程度。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln training row(s) repeat a check row, so the tested network does not learn them.</source>
        <translation>
            <numerusform>有 %Ln 个训练样本与检验样本重复，受检验的网络不学习它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows are in one group or repeat each other, so none can be held out.</source>
        <translation>所有行都属于同一分组或彼此重复，无法留出测试样本。</translation>
    </message>
    <message>
        <source>“%1” is far from the column&apos;s other values, %2 to %3, so it counts as missing. Correct it, or choose to keep wild values.</source>
        <translation>“%1”远离该列的其他数值（%2～%3），已按缺失值处理。请更正，或选择保留极端异常值。</translation>
    </message>
    <message>
        <source>“%1” is far from the column&apos;s other values, %2 to %3. It is used, so check it.</source>
        <translation>“%1”远离该列的其他数值（%2～%3）。该值仍参与计算，请核对。</translation>
    </message>
    <message>
        <source>Gradient descent, adaptive rate</source>
        <translation>梯度下降，自适应学习率</translation>
    </message>
    <message>
        <source>Momentum, adaptive rate</source>
        <translation>动量法，自适应学习率</translation>
    </message>
    <message>
        <source>Scaled conjugate gradient</source>
        <translation>量化共轭梯度法（SCG）</translation>
    </message>
    <message>
        <source>{table} gives what was chosen for each network.</source>
        <translation>为各网络选定的结构和参数见{table}。</translation>
    </message>
    <message numerus="yes">
        <source>%n comparison(s) made on an earlier table are left out.</source>
        <translation>
            <numerusform>有 %n 项对比基于修改前的数据表，未列入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each input has its own range, which centres it on 0.</source>
        <translation>每个输入各有自己的归一化区间，使其均值为 0。</translation>
    </message>
    <message>
        <source>The errors are larger for some rows than for others, and the width of the 90% interval follows them.</source>
        <translation>误差的大小因样本而异，90% 预测区间的宽度随之变化。</translation>
    </message>
    <message>
        <source>The networks&apos; outputs are averaged, without the lowest and the highest quarter.</source>
        <translation>各网络的输出去掉最低和最高各四分之一后取平均。</translation>
    </message>
    <message>
        <source>A weight decay adds half its value times the sum of the squared connection weights to the error.</source>
        <translation>权值衰减是在误差中加入一项：衰减系数的一半乘以连接权值的平方和。</translation>
    </message>
    <message>
        <source>Commonest network</source>
        <translation>最多的网络结构</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat the inputs of an earlier one, and no split parts them from it.</source>
        <translation>
            <numerusform>有 %Ln 行与前面某行的输入相同，任何划分都不会把它们分到两侧。</numerusform>
        </translation>
    </message>
    <message>
        <source>no hidden layer</source>
        <translation>无隐含层</translation>
    </message>
    <message>
        <source>no goal</source>
        <translation>不设</translation>
    </message>
    <message>
        <source>targets to %1, %2; inputs centred</source>
        <translation>输出为 %1, %2；输入作中心化</translation>
    </message>
    <message>
        <source>The average of %1 BP networks</source>
        <translation>%1 个 BP 网络的平均</translation>
    </message>
    <message>
        <source>Whole networks</source>
        <translation>各个网络</translation>
    </message>
    <message>
        <source>Averaged output</source>
        <translation>平均后的输出</translation>
    </message>
    <message>
        <source>Each of the %1 networks that are averaged</source>
        <translation>参与平均的 %1 个网络均为此结构</translation>
    </message>
    <message>
        <source>The commonest structure with a hidden layer: %1 of the %2 networks</source>
        <translation>含隐含层的结构中最多的一种：%2 个网络中有 %1 个</translation>
    </message>
    <message>
        <source>by the evidence</source>
        <translation>按证据准则估计</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权值衰减系数</translation>
    </message>
    <message>
        <source>Each candidate is one network, %1.</source>
        <translation>每个候选项为一个 %1 网络。</translation>
    </message>
    <message>
        <source>Each candidate is the average of %1 networks, %2.</source>
        <translation>每个候选项为 %1 个 %2 网络的平均。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Bayesian regularisation, or L-BFGS with a weight decay</source>
        <translation>贝叶斯正则化，或带权值衰减的 L-BFGS</translation>
    </message>
    <message>
        <source>%1 has no hidden layer: it is a linear model.</source>
        <translation>%1 没有隐含层，即线性模型。</translation>
    </message>
    <message>
        <source>It was made with other settings than the study now has: %1.</source>
        <translation>该对比所用的下列设置与当前不同：%1。</translation>
    </message>
    <message>
        <source>The probability of “%1” is logsig(%2 · (2y − 1)%3).</source>
        <translation>“%1”的概率为 logsig(%2 · (2y − 1)%3)。</translation>
    </message>
    <message>
        <source>The classes&apos; probabilities are softmax(%1 · y%2).</source>
        <translation>各类别的概率为 softmax(%1 · y%2)。</translation>
    </message>
    <message>
        <source>A y below 0 becomes 0, for: %1.</source>
        <translation>下列输出的 y 小于 0 时取 0：%1。</translation>
    </message>
    <message>
        <source>Which comparison</source>
        <translation>第几次对比</translation>
    </message>
    <message>
        <source>Remove comparison</source>
        <translation>删除对比</translation>
    </message>
    <message>
        <source>The project has only one period.</source>
        <translation>项目只有一个时期。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>With fewer than three images of %1, regions of one image serve both to learn and to test. New images may be classified less well.</source>
        <translation>%1的图像不足三幅，同一图像的区域既用于学习又用于检验，对新图像的分类效果可能较差。</translation>
    </message>
    <message>
        <source>A table cannot be saved as a project. End its name in .csv or .xlsx.</source>
        <translation>表格不能保存为项目文件，请用 .csv 或 .xlsx 作扩展名。</translation>
    </message>
    <message>
        <source>Unsaved work was left behind, but cannot be opened. Delete it?</source>
        <translation>有一份未保存的工作，但无法打开。要删除它吗？</translation>
    </message>
    <message>
        <source>Each score is read as a share of its row&apos;s full marks.</source>
        <translation>得分按占本行分值的比例折算为百分制。</translation>
    </message>
    <message>
        <source>The scores are read as out of %1, higher being better.</source>
        <translation>打分按满分 %1 分读取，分数越高越好。</translation>
    </message>
    <message>
        <source>“%1” was converted from %2 to %3.</source>
        <translation>“%1”已由 %2 换算为 %3。</translation>
    </message>
    <message>
        <source>The table is in %1. Standards without a unit are taken to be so too.</source>
        <translation>本表单位为 %1。未注明单位的评价标准也按此单位处理。</translation>
    </message>
    <message>
        <source>It is not clear what this matrix compares. Write the names along its top and down its side.</source>
        <translation>无法确定这个判断矩阵比较的是什么。请在它的上方和左侧写上名称。</translation>
    </message>
    <message>
        <source>The matrix is taken to compare, in this order: %1.</source>
        <translation>该判断矩阵按以下顺序读取：%1。</translation>
    </message>
    <message>
        <source>The matrix has no diagonal, and only numbers below 1. Which scale are they on?</source>
        <translation>这个判断矩阵没有填对角线，且数值都小于 1。它用的是哪种标度？</translation>
    </message>
    <message>
        <source>Fuzzy, from 0.1 to 0.9</source>
        <translation>模糊互补，0.1～0.9 标度</translation>
    </message>
    <message>
        <source>Saaty&apos;s, from 1/9 to 9</source>
        <translation>Saaty 1～9 标度</translation>
    </message>
    <message>
        <source>The weights come from the pairwise comparisons, not from the column of weights.</source>
        <translation>权重由判断矩阵算出，未采用权重列。</translation>
    </message>
    <message>
        <source>Not all the pairwise comparisons are there, so the weights are those of the column.</source>
        <translation>判断矩阵不全，因此采用权重列中的权重。</translation>
    </message>
    <message>
        <source>The tables that are read together must have the same headings.</source>
        <translation>合并读取的各表，表头必须相同。</translation>
    </message>
    <message>
        <source>The grades&apos; scores are %1.</source>
        <translation>各等级的分值为 %1。</translation>
    </message>
    <message>
        <source>No table names all the grades, so they are taken to be: %1.</source>
        <translation>表中没有列出全部等级，按以下等级处理：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a value, a ratio, a deviation or a change.</source>
        <translation>“%1”不是数值、完成率、偏差率或变化。</translation>
    </message>
    <message>
        <source>Another table has other standards for “%1”. Leave one of them out (--table &quot;%2=skip&quot;).</source>
        <translation>另一张表中“%1”的标准与此不同。请只读取其中一张（--table &quot;%2=skip&quot;）。</translation>
    </message>
    <message>
        <source>Going by their standards, these are graded on “%1”: %2.</source>
        <translation>根据评价标准判断，以下指标按“%1”评价：%2。</translation>
    </message>
    <message>
        <source>These have no standards, so they are compared with the plan but not graded: %1.</source>
        <translation>以下指标没有评价标准，只与计划对比，不参与评级：%1。</translation>
    </message>
    <message>
        <source>Does “%1” begin with the day or with the month?</source>
        <translation>“%1”是日在前，还是月在前？</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>The month</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>These indicators are measured, so their scores and ratings were left out: %1.</source>
        <translation>以下指标已有实测值，其打分和评级未读取：%1。</translation>
    </message>
    <message>
        <source>There is no indicator called “%1”.</source>
        <translation>没有名为“%1”的指标。</translation>
    </message>
    <message>
        <source>What names no object counts for each of them.</source>
        <translation>未注明评价对象的内容，对每个对象都适用。</translation>
    </message>
    <message>
        <source>The column names none of the objects, and was left out.</source>
        <translation>这一列不属于任何评价对象，未读取。</translation>
    </message>
    <message>
        <source>“%1” comes twice, with %2 and with %3 for “%4”.</source>
        <translation>“%1”出现了两次，“%4”分别为 %2 和 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Which value counts, in %Ln such cell(s)?</source>
        <translation>
            <numerusform>这样的单元格有 %Ln 个，采用哪个值？</numerusform>
        </translation>
    </message>
    <message>
        <source>The first</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>最后一个</translation>
    </message>
    <message>
        <source>Their mean</source>
        <translation>平均值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) had several values.</source>
        <translation>
            <numerusform>%Ln 个单元格有多个不同的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>These hold numbers but name no indicator, and are kept as notes: %1.</source>
        <translation>以下各项有数值但不是指标，作为备注保留：%1。</translation>
    </message>
    <message>
        <source>Several columns hold weights. Which count?</source>
        <translation>有多列权重，采用哪一列？</translation>
    </message>
    <message>
        <source>Of the columns of weights, this one counts.</source>
        <translation>有多列权重，采用这一列。</translation>
    </message>
    <message>
        <source>The weights add up to 1 within each criterion, but the criteria have none, so they count equally.</source>
        <translation>各准则内的权重之和为 1，但准则本身没有权重，因此各准则按等权处理。</translation>
    </message>
    <message>
        <source>The weights within each criterion were multiplied by the criterion&apos;s own.</source>
        <translation>各准则内的权重已乘以该准则的权重。</translation>
    </message>
    <message>
        <source>These indicators have no importance, and count as secondary: %1.</source>
        <translation>以下指标未注明重要性，按“次重要”处理：%1。</translation>
    </message>
    <message>
        <source>The panel</source>
        <translation>专家组</translation>
    </message>
    <message>
        <source>The sheet is hidden, and was left out.</source>
        <translation>该工作表已隐藏，未读取。</translation>
    </message>
    <message>
        <source>There is no table called “%1”. The tables are: %2.</source>
        <translation>没有名为“%1”的表。现有的表：%2。</translation>
    </message>
    <message>
        <source>No table has a column called “%1”.</source>
        <translation>各表中都没有名为“%1”的列。</translation>
    </message>
    <message>
        <source>What does the column “%1” hold?</source>
        <translation>“%1”这一列是什么内容？</translation>
    </message>
    <message>
        <source>What do these columns hold: %1?</source>
        <translation>这几列是什么内容：%1？</translation>
    </message>
    <message>
        <source>No table of standards, values or ratings was found.</source>
        <translation>没有找到评价标准、指标值或评级的表格。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>Indicators and standards</source>
        <translation>指标与评价标准</translation>
    </message>
    <message>
        <source>Values of objects</source>
        <translation>评价对象的指标值</translation>
    </message>
    <message>
        <source>Ratings or votes</source>
        <translation>评级或票数</translation>
    </message>
    <message>
        <source>Experts&apos; scores</source>
        <translation>专家打分</translation>
    </message>
    <message>
        <source>Grades and their scores</source>
        <translation>等级及其分值</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>工作簿</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>待确定</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>计算结果</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A grade&apos;s standard</source>
        <translation>某一等级的标准</translation>
    </message>
    <message>
        <source>All grades&apos; standards</source>
        <translation>各等级的标准</translation>
    </message>
    <message>
        <source>Values before</source>
        <translation>实施前的值</translation>
    </message>
    <message>
        <source>Planned values</source>
        <translation>计划值</translation>
    </message>
    <message>
        <source>Actual values</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>An expert&apos;s scores</source>
        <translation>一位专家的打分</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评级或得分</translation>
    </message>
    <message>
        <source>Votes for a grade</source>
        <translation>某一等级的票数</translation>
    </message>
    <message>
        <source>a heading</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>a criterion</source>
        <translation>准则</translation>
    </message>
    <message>
        <source>a section</source>
        <translation>分段标题</translation>
    </message>
    <message>
        <source>a summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>没有数值</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>you chose</source>
        <translation>手动排除</translation>
    </message>
    <message>
        <source>These rows are hidden or struck through, and were left out: %1.</source>
        <translation>以下各行已隐藏或带删除线，未读取：%1。</translation>
    </message>
    <message>
        <source>These columns are hidden or struck through, and were left out: %1.</source>
        <translation>以下各列已隐藏或带删除线，未读取：%1。</translation>
    </message>
    <message>
        <source>These cells are struck through, and count as blank: %1.</source>
        <translation>以下单元格带删除线，按空白处理：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n matrix(es)</source>
        <translation>
            <numerusform>%n 个判断矩阵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln period(s)</source>
        <translation>
            <numerusform>%Ln 期</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. The grades are %2.</source>
        <translation>%1。等级：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) left out as %1: %2.</source>
        <translation>
            <numerusform>未读取 %Ln 列（%1）：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out as %1: %2.</source>
        <translation>
            <numerusform>未读取 %Ln 行（%1）：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was left out as a note.</source>
        <translation>“%1”是注释，未读取。</translation>
    </message>
    <message>
        <source>The column “%1” is read as: %2.</source>
        <translation>“%1”列读作：%2。</translation>
    </message>
    <message>
        <source>These columns follow from the others, and were left out: %1.</source>
        <translation>以下各列由其他列算出，未读取：%1。</translation>
    </message>
    <message>
        <source>These columns were not read: %1.</source>
        <translation>以下各列未读取：%1。</translation>
    </message>
    <message>
        <source>Open a workbook</source>
        <translation>打开工作簿</translation>
    </message>
    <message>
        <source>Read hidden and struck-through cells too</source>
        <translation>连同隐藏和带删除线的内容一起读取</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>圆点：1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>逗号：1,5</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>导入说明</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>More of the table before</source>
        <translation>上一张表的续表</translation>
    </message>
    <message>
        <source>Some cells need mending, here or after the import.</source>
        <translation>有些单元格需要修改，也可以导入后再改。</translation>
    </message>
    <message>
        <source>Answer the question above to go on.</source>
        <translation>请先回答上面的问题。</translation>
    </message>
    <message>
        <source>Indicators&apos; names</source>
        <translation>指标名称</translation>
    </message>
    <message>
        <source>About</source>
        <comment>whom or what a column is</comment>
        <translation>所属</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Open a &amp;workbook…</source>
        <translation>打开工作簿(&amp;W)…</translation>
    </message>
    <message>
        <source>Your own Excel or WPS file, as you keep it. Or drop it here.</source>
        <translation>直接打开你的 Excel 或 WPS 文件，无需整理。也可以拖到这里。</translation>
    </message>
    <message>
        <source>A whole post-evaluation (illustrative)</source>
        <translation>一次完整的后评价（示例）</translation>
    </message>
    <message>
        <source>A made-up workbook: 20 indicators, six sites before, as planned and now, and a panel&apos;s scores and matrices.</source>
        <translation>虚构的工作簿：20 项指标，6 个安置点的搬迁前、规划和现状值，以及专家打分和判断矩阵。</translation>
    </message>
    <message>
        <source>“%1” is not a command, a project or a table.</source>
        <translation>“%1”不是命令、项目文件或表格。</translation>
    </message>
    <message>
        <source>Project or workbook to open in the window</source>
        <translation>要在窗口中打开的项目或工作簿</translation>
    </message>
    <message>
        <source>Reading tables</source>
        <translation>读取表格</translation>
    </message>
    <message>
        <source>Encoding of one CSV file or of all, such as GB18030 (default: UTF-8)</source>
        <translation>某个或全部 CSV 文件的编码，如 GB18030（默认 UTF-8）</translation>
    </message>
    <message>
        <source>What a sheet, or a table on it such as Sheet1#2, holds: %1, or continued</source>
        <translation>某个工作表或其中一张表（如 Sheet1#2）的内容：%1 或 continued</translation>
    </message>
    <message>
        <source>The first row of the headings, or 0 for none</source>
        <translation>表头的第一行；0 表示没有表头</translation>
    </message>
    <message>
        <source>Whether rows and columns are swapped</source>
        <translation>是否行列互换</translation>
    </message>
    <message>
        <source>What a column holds: an indicator&apos;s name, or %1</source>
        <translation>某一列的内容：指标名称，或 %1</translation>
    </message>
    <message>
        <source>With =skip, leaves a column out</source>
        <translation>写 =skip 则不读取该列</translation>
    </message>
    <message>
        <source>Reads a row or leaves it out; or, after the =, names its indicator</source>
        <translation>读取或跳过某一行；也可在 = 后写出该行对应的指标</translation>
    </message>
    <message>
        <source>Say what each table and each column was read as</source>
        <translation>列出每张表、每一列被读作什么</translation>
    </message>
    <message>
        <source>Read hidden, filtered and struck-through cells too</source>
        <translation>连同隐藏、被筛掉和带删除线的内容一起读取</translation>
    </message>
    <message>
        <source>How dates such as 03/05/2021 are read</source>
        <translation>03/05/2021 这类日期的读法</translation>
    </message>
    <message>
        <source>Which of several values for one cell counts</source>
        <translation>同一单元格有多个值时采用哪一个</translation>
    </message>
    <message>
        <source>Scale of the pairwise comparisons: 1/9 to 9, or 0.1 to 0.9</source>
        <translation>判断矩阵的标度：1～9 或 0.1～0.9</translation>
    </message>
    <message>
        <source>%1 cannot take “%2”. --help shows what it takes.</source>
        <translation>%1 不接受“%2”。可用 --help 查看写法。</translation>
    </message>
    <message>
        <source>For this file alone, write --encoding &quot;%1=NAME&quot;.</source>
        <translation>只为这个文件指定编码，请写 --encoding &quot;%1=编码名&quot;。</translation>
    </message>
    <message>
        <source>--with-hidden reads what is hidden or struck through too.</source>
        <translation>加上 --with-hidden 可连同隐藏和带删除线的内容一起读取。</translation>
    </message>
    <message>
        <source>Decimal mark of a text table</source>
        <translation>文本表格的小数点</translation>
    </message>
    <message>
        <source>A workbook that holds the whole study, or a saved project, whose network is used</source>
        <translation>包含全部评价资料的工作簿，或已保存的项目（使用其中的网络）</translation>
    </message>
    <message>
        <source>Sheet to read from that file</source>
        <translation>从该文件读取的工作表</translation>
    </message>
    <message>
        <source>Encoding of that file</source>
        <translation>该文件的编码</translation>
    </message>
    <message>
        <source>A saved project cannot go with --standards or --template.</source>
        <translation>已保存的项目不能与 --standards 或 --template 同时使用。</translation>
    </message>
    <message>
        <source>Upper end</source>
        <translation>区间上限</translation>
    </message>
    <message>
        <source>The weighted mean is that of the levels.</source>
        <translation>加权平均法取各指标级别特征值的加权平均。</translation>
    </message>
    <message>
        <source>Monotone BP network (recommended)</source>
        <translation>单调约束BP网络（推荐）</translation>
    </message>
    <message>
        <source>Classic fuzzy BP network</source>
        <translation>传统模糊BP网络</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Program, seed and fingerprint</source>
        <translation>软件版本、随机种子与校验码</translation>
    </message>
    <message>
        <source>Post-evaluation report</source>
        <translation>后评价报告</translation>
    </message>
    <message>
        <source>Annex %1</source>
        <translation>附录%1</translation>
    </message>
    <message>
        <source>the text of this chapter</source>
        <translation>本章正文</translation>
    </message>
    <message>
        <source>Success-degree table</source>
        <translation>成功度评价表</translation>
    </message>
    <message>
        <source>Values, levels and scores</source>
        <translation>数值、级别特征值与得分</translation>
    </message>
    <message>
        <source>The plan was %1.</source>
        <translation>计划值为 %1。</translation>
    </message>
    <message>
        <source>The plan for %1 was %2.</source>
        <translation>%1的计划值为 %2。</translation>
    </message>
    <message>
        <source>The standard of “%1” is %2.</source>
        <translation>“%1”的标准为 %2。</translation>
    </message>
    <message>
        <source>obstacle degree %1</source>
        <translation>障碍度 %1</translation>
    </message>
    <message>
        <source>it sets the grade</source>
        <translation>决定了评价等级</translation>
    </message>
    <message numerus="yes">
        <source>it sets the grade of %Ln object(s)</source>
        <translation>
            <numerusform>决定了 %Ln 个对象的等级</numerusform>
        </translation>
    </message>
    <message>
        <source>Improve “%1” (%2).</source>
        <translation>改善“%1”（%2）。</translation>
    </message>
    <message>
        <source>It now stands at: %1.</source>
        <translation>现状：%1。</translation>
    </message>
    <message>
        <source>Begin with %1.</source>
        <translation>重点是%1。</translation>
    </message>
    <message>
        <source>what went well and what did not, and what later projects should learn from it</source>
        <translation>主要经验和教训，以及对今后同类项目的启示</translation>
    </message>
    <message>
        <source>what went well and what did not, and what later projects should learn from it. The highest scores are in %1, and the lowest in %2</source>
        <translation>主要经验和教训，以及对今后同类项目的启示。得分最高的指标是%1，最低的是%2</translation>
    </message>
    <message>
        <source>Of the indicators that can still be changed, these should come first:</source>
        <translation>在尚可改进的指标中，建议优先处理以下几项：</translation>
    </message>
    <message>
        <source>No recommendation is made on the following, which fall short but are taken as settled: %1.</source>
        <translation>%1虽有差距，但本报告视其已成定局，不再提出改进建议。</translation>
    </message>
    <message>
        <source>your recommendations</source>
        <translation>对策建议</translation>
    </message>
    <message>
        <source>the measures to be taken, by whom, and by when</source>
        <translation>具体措施、责任单位和完成时限</translation>
    </message>
    <message>
        <source>Its criteria are %1.</source>
        <translation>准则层包括%1。</translation>
    </message>
    <message>
        <source>These are not graded, and do not count: %1.</source>
        <translation>下列指标不参与评级：%1。</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>An object has the grade of its worst indicator (single-factor evaluation). The weights and the network have no bearing on it.</source>
        <translation>对象的等级取其最差指标的等级（单因子评价法），不受权重和网络的影响。</translation>
    </message>
    <message>
        <source>A classic fuzzy BP network gives each object its level. It learnt from samples that were interpolated between the standards, and from nothing else; it does not use the weights.</source>
        <translation>各对象的级别特征值由传统模糊BP网络给出。该网络只学习了在各级评价标准之间内插得到的样本，不使用指标权重。</translation>
    </message>
    <message numerus="yes">
        <source>A monotone BP network joins the indicators&apos; levels into one. It learnt from the standards, the weights and %n precedent(s), whose grades are known.</source>
        <translation>
            <numerusform>各指标的级别特征值由单调约束BP网络合成。该网络学习了评价标准、指标权重和 %n 个等级已知的已评样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>A monotone BP network joins the indicators&apos; levels into one. It learnt from the standards and the weights alone, so it gives the weighted mean of those levels, here to within %1, and adds no judgement of its own.</source>
        <translation>各指标的级别特征值由单调约束BP网络合成。该网络只学习了评价标准和指标权重，其结果即各指标级别特征值的加权平均（本次相差不超过 %1），不含其他判断。</translation>
    </message>
    <message>
        <source>{figure} shows the system, with each share of the whole weight.</source>
        <translation>指标体系及各项的总权重见{figure}。</translation>
    </message>
    <message>
        <source>Grades and method</source>
        <translation>评价等级与方法</translation>
    </message>
    <message>
        <source>Each value is read against its indicator&apos;s standards, which gives it a level and a score out of 100. {table} relates these to the grades. A result that lies on a bound takes the better grade.</source>
        <translation>各指标值先对照评价标准换算为级别特征值和百分制得分，两者与评价等级的对应关系见{table}。评价结果恰在界限上时，取较优的等级。</translation>
    </message>
    <message>
        <source>Grades, scores and levels</source>
        <translation>评价等级与得分、级别特征值的对应关系</translation>
    </message>
    <message>
        <source>The standards and the details of the grading, further on, are enough to work each result out by hand.</source>
        <translation>依据后文所列的评价标准和评价明细，可对各项结果手工复核。</translation>
    </message>
    <message>
        <source>what the project is and where, its aims and size, when it was approved, built and put to use, and what it cost</source>
        <translation>项目名称与地点、建设目标与规模、审批、建设和投运过程、投资与资金来源</translation>
    </message>
    <message>
        <source>The whole set of objects</source>
        <translation>全部对象总体</translation>
    </message>
    <message>
        <source>%1 scores %2 out of 100 (level %3), and is graded “%4”.</source>
        <translation>%1得分为 %2 分（级别特征值 %3），评价等级为“%4”。</translation>
    </message>
    <message>
        <source>This is close to the bound of “%1”.</source>
        <translation>该结果接近“%1”界限。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>with a score</comment>
        <extracomment>A name with its score out of 100</extracomment>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>{figure} gives each object&apos;s values, in the colours of their grades.</source>
        <translation>各对象的指标值及其所属等级见{figure}。</translation>
    </message>
    <message>
        <source>The methods here take the same levels $l_i$ and weights $w_i$, and join them in other ways.</source>
        <translation>下列方法使用相同的指标级别特征值 $l_i$ 和权重 $w_i$，但合成方式不同。</translation>
    </message>
    <message>
        <source>They have no vetoes.</source>
        <translation>各方法均不考虑一票否决。</translation>
    </message>
    <message>
        <source>The network was trained towards it, so their agreement verifies nothing and is not counted.</source>
        <translation>网络正是以它为目标训练的，两者一致不构成验证，故不计入。</translation>
    </message>
    <message>
        <source>In each of 1,000 trials, every weight is multiplied by a random factor of its own between 0.8 and 1.2.</source>
        <translation>共进行 1000 次试算，每次将各权重分别乘以 0.8～1.2 之间的随机系数。</translation>
    </message>
    <message>
        <source>The grade is the same in %1 of them.</source>
        <translation>其中等级不变的占 %1。</translation>
    </message>
    <message>
        <source>{table} shows how often each object keeps its grade and its rank.</source>
        <translation>各对象等级和名次保持不变的频率见{table}。</translation>
    </message>
    <message>
        <source>%1 “%2” in place of “%3”</source>
        <translation>%1评为“%2”（本报告为“%3”）</translation>
    </message>
    <message numerus="yes">
        <source>%1 differs for %Ln object(s), and gives %2.</source>
        <translation>
            <numerusform>%1有 %Ln 个对象的等级不同，将%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The same levels and weights give the same grade by %1.</source>
        <translation>以相同的指标级别和权重，改用%1计算，所得等级相同。</translation>
    </message>
    <message>
        <source>The same levels and weights give every object the same grade by %1.</source>
        <translation>以相同的指标级别和权重，改用%1计算，各对象的等级均相同。</translation>
    </message>
    <message>
        <source>Where no veto decides, the same levels and weights give the same grades by %1.</source>
        <translation>对不由一票否决决定等级的对象，以相同的指标级别和权重，改用%1计算，所得等级均相同。</translation>
    </message>
    <message>
        <source>When each weight moves by up to ±20%, every object keeps its grade in at least 95% of 1,000 trials.</source>
        <translation>各权重在 ±20% 内随机变动的 1000 次试算中，每个对象等级不变的均占 95% 以上。</translation>
    </message>
    <message>
        <source>When each weight moves by up to ±20%, the grade changes in over 5% of 1,000 trials for %1.</source>
        <translation>各权重在 ±20% 内随机变动的 1000 次试算中，%1的等级改变的超过 5%。</translation>
    </message>
    <message>
        <source>This report</source>
        <translation>本报告</translation>
    </message>
    <message>
        <source>Under each grade stands the degree to which the method assigns the object to it.</source>
        <translation>各等级下的数值为该方法求得的对该等级的隶属度或聚类系数。</translation>
    </message>
    <message>
        <source>The evaluation rests on %1.</source>
        <translation>本次评价共采用 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The evaluation covers %Ln object(s), on %1.</source>
        <translation>
            <numerusform>本次评价采用 %1，对 %Ln 个对象进行评价。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grades are those of the period “%1”.</source>
        <translation>评价等级均按“%1”的数据确定。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln object(s): %2.</source>
        <translation>
            <numerusform>“%1”%Ln 个：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The indicators that set a grade are: %1.</source>
        <translation>决定等级的指标为：%1。</translation>
    </message>
    <message>
        <source>The main weaknesses, by their share of the score that is lost (the obstacle degree), are: %1.</source>
        <translation>按障碍度（该指标失分占全部失分的比重）计，主要短板为%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 are close to the bound of “%2”.</source>
        <translation>
            <numerusform>%1接近“%2”界限。</numerusform>
        </translation>
    </message>
    <message>
        <source>From the highest score to the lowest, the criteria are %1.</source>
        <translation>各准则按得分由高到低依次为%1。</translation>
    </message>
    <message>
        <source>Among the criteria, the highest score is that of %1, and the lowest that of %2.</source>
        <translation>各准则中，得分最高的是%1，最低的是%2。</translation>
    </message>
    <message>
        <source>{table} sets the indicators against the plan and the standards.</source>
        <translation>各指标与计划值、评价标准的对照见{table}。</translation>
    </message>
    <message>
        <source>{table} sets the indicators against the standards.</source>
        <translation>各指标与评价标准的对照见{table}。</translation>
    </message>
    <message>
        <source>Indicators against the plan and the standards</source>
        <translation>指标与计划值、评价标准对照</translation>
    </message>
    <message>
        <source>Indicators against the standards</source>
        <translation>指标与评价标准对照</translation>
    </message>
    <message>
        <source>Standard of “%1”</source>
        <translation>“%1”标准</translation>
    </message>
    <message>
        <source>Values run from the least to the greatest among the objects. A score is their mean, and the grade is that of this mean.</source>
        <translation>数值为各对象的最小值至最大值；得分为各对象的平均，等级按该平均确定。</translation>
    </message>
    <message>
        <source>“Plan met” counts the objects.</source>
        <translation>“达到计划”为对象个数之比。</translation>
    </message>
    <message>
        <source>Where an indicator is graded on a ratio, a deviation or a change, its standard is about that.</source>
        <translation>按完成率、偏差率或前后变化评价的指标，其标准针对的是该比率或变化。</translation>
    </message>
    <message numerus="yes">
        <source>This criterion has %n indicator(s), and %1 of the whole weight.</source>
        <translation>
            <numerusform>本准则包括 %n 项指标，权重为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too little of it is measured to grade it.</source>
        <translation>其实测数据不足，无法评级。</translation>
    </message>
    <message>
        <source>It</source>
        <comment>a criterion</comment>
        <translation>其</translation>
    </message>
    <message>
        <source>On average over the objects, it</source>
        <translation>各对象平均</translation>
    </message>
    <message>
        <source>Every planned figure here is met, and no indicator is graded below “%1”.</source>
        <translation>各项计划值均已达到，且没有指标低于“%1”。</translation>
    </message>
    <message>
        <source>No indicator here is graded below “%1”.</source>
        <translation>没有指标低于“%1”。</translation>
    </message>
    <message>
        <source>The following miss the plan, are graded below “%1”, or set a grade by veto:</source>
        <translation>下列各项未达到计划值、低于“%1”，或因一票否决而决定了等级：</translation>
    </message>
    <message>
        <source>The following miss the plan or are graded below “%1”:</source>
        <translation>下列各项未达到计划值或低于“%1”：</translation>
    </message>
    <message>
        <source>The following are graded below “%1”:</source>
        <translation>下列各项低于“%1”：</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Values and grades of the objects</source>
        <translation>各对象的指标值与等级</translation>
    </message>
    <message>
        <source>the reasons for the shortfalls in %1</source>
        <translation>%1存在差距的原因</translation>
    </message>
    <message>
        <source>There are $m$ indicators and $n$ grades, and grade $j$ covers the levels from $j - 0.5$ to $j + 0.5$.</source>
        <translation>设有 $m$ 项指标、$n$ 个等级，等级 $j$ 对应的级别特征值为 $j - 0.5$ 至 $j + 0.5$。</translation>
    </message>
    <message>
        <source>The standards of indicator $i$ give knots $x_{ij}$ at the levels $H_j$. A measured value $y_i$ between two knots has the level</source>
        <translation>指标 $i$ 的评价标准给出一组节点 $x_{ij}$，其级别特征值为 $H_j$。介于两个节点之间的实测值 $y_i$，其级别特征值为</translation>
    </message>
    <message>
        <source>With $a_i$ and $b_i$ the outer knots on the side of the first and of the last grade, the standards give the relative membership matrix $R$, and the measured values give $T$:</source>
        <translation>记 $a_i$ 和 $b_i$ 分别为第一个等级一端和最后一个等级一端的节点，则由评价标准得到相对隶属度矩阵 $R$，由实测值得到矩阵 $T$：</translation>
    </message>
    <message>
        <source>A rated indicator with the level $l_i$ has the membership $\paren{l_i - 0.5} / n$.</source>
        <translation>定性指标的级别特征值为 $l_i$ 时，其相对隶属度取 $\paren{l_i - 0.5} / n$。</translation>
    </message>
    <message>
        <source>An indicator that is best in the middle has the membership $\paren{l_i - 0.5} / n$.</source>
        <translation>适度指标的相对隶属度取 $\paren{l_i - 0.5} / n$。</translation>
    </message>
    <message>
        <source>Scores and obstacle degrees</source>
        <translation>百分制得分与障碍度</translation>
    </message>
    <message>
        <source>Every level also has a score out of 100, higher being better. It runs from 100 at the best end to %1 at the worst, is linear within each grade, and has these bounds between the grades: %2.</source>
        <translation>每个级别特征值均对应一个百分制得分，得分越高越好。最优端为 100 分，最差端为 %1 分，各等级内按线性换算，等级之间的分界得分为 %2。</translation>
    </message>
    <message>
        <source>An indicator&apos;s obstacle degree $O_i$ is its share of all that is lost, with $e_i$ the levels by which it is worse than the middle of the best grade, or 0 if it is not:</source>
        <translation>指标的障碍度 $O_i$ 为其失分占全部失分的比重。记 $e_i$ 为该指标的级别特征值劣于最优等级中点的幅度（不劣于时取 0），则</translation>
    </message>
    <message>
        <source>For all objects together, the losses are first added up, with each object counted as in the whole.</source>
        <translation>计算全部对象的障碍度时，先按各对象在总体中的权重汇总失分。</translation>
    </message>
    <message>
        <source>With $A$ the actual figure and $P$ the planned one, the ratio is $A / P$, and the deviation $\paren{A - P} / \abs{P}$. The plan is met where the actual figure is at least as good as the planned one.</source>
        <translation>设实际值为 $A$、计划值为 $P$，则完成率为 $A / P$，偏差率为 $\paren{A - P} / \abs{P}$。实际值不劣于计划值即为达到计划。</translation>
    </message>
    <message>
        <source>Where the middle is best, it is also met within the range of the best grade.</source>
        <translation>对适度指标，落在最优等级的区间内也视为达到计划。</translation>
    </message>
    <message>
        <source>Where the standards are about the change from the earlier figure $B$, then $A - B$ is graded, and as a share of $\abs{B}$ if they are in per cent.</source>
        <translation>评价标准针对前后变化的指标，以实际值与实施前数值 $B$ 之差 $A - B$ 进行评价；标准为百分数时，取该差值与 $\abs{B}$ 之比。</translation>
    </message>
    <message>
        <source>An object has the grade that covers its level, which always lies between the grades of its best and its worst indicator. A level within 0.05 of a bound is said to be close to it.</source>
        <translation>对象的等级由其级别特征值所在的范围确定，且总是介于其最好指标与最差指标的等级之间。级别特征值与等级界限相差不超过 0.05 时，注明接近该界限。</translation>
    </message>
    <message>
        <source>Objects whose levels agree to three decimals share a rank.</source>
        <translation>级别特征值保留三位小数后相同的对象，排名并列。</translation>
    </message>
    <message>
        <source>Monotone BP network</source>
        <translation>单调约束BP网络</translation>
    </message>
    <message>
        <source>The result is set by “%1”.</source>
        <translation>该结果由“%1”决定。</translation>
    </message>
    <message>
        <source>%1 (%2, obstacle degree %3)</source>
        <translation>%1（%2，障碍度 %3）</translation>
    </message>
    <message>
        <source>Its main weaknesses are: %1.</source>
        <translation>其主要短板为%1。</translation>
    </message>
    <message>
        <source>The level of each object in each indicator is in the Excel form of this report.</source>
        <translation>各对象各项指标的级别特征值见本报告的 Excel 版本。</translation>
    </message>
    <message>
        <source>{figure} shows them together.</source>
        <translation>各指标的总体情况见{figure}。</translation>
    </message>
    <message>
        <source>Obstacle degree</source>
        <translation>障碍度</translation>
    </message>
    <message>
        <source>Value used</source>
        <translation>采用值</translation>
    </message>
    <message>
        <source>{table} has every score.</source>
        <translation>各专家的评分见{table}。</translation>
    </message>
    <message>
        <source>Scores of each expert</source>
        <translation>各专家的评分</translation>
    </message>
    <message>
        <source>{table} tests, for each indicator, how far the experts put the objects in the same order.</source>
        <translation>各指标上专家对各对象排序的协调程度见{table}。</translation>
    </message>
    <message>
        <source>{table} sets each expert against the median of the others. A leniency above 0 means better scores than theirs.</source>
        <translation>各专家评分与其余专家中位数的差异见{table}，宽严偏差大于 0 表示评分偏宽。</translation>
    </message>
    <message numerus="yes">
        <source>Periods are compared on the %n indicator(s) that they all have, so these scores can differ from those behind the grades.</source>
        <translation>
            <numerusform>各时期按其共有的 %n 项指标比较，因此这里的得分与评定等级所用的得分可能不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>An object&apos;s periods are compared on the indicators that they all have, so these scores can differ from those behind the grades.</source>
        <translation>每个对象的各时期按其共有的指标比较，因此这里的得分与评定等级所用的得分可能不同。</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>从“%1”到“%2”</translation>
    </message>
    <message>
        <source>From the first period measured to the last</source>
        <translation>从首个实测时期到最近时期</translation>
    </message>
    <message>
        <source>%1, the score of %2 changed by %3 points, on the indicators that the periods share.</source>
        <translation>%1，按共有指标计，%2的得分变化为 %3 分。</translation>
    </message>
    <message numerus="yes">
        <source>%1, on the indicators that the periods share, the scores of all %Ln object(s) rose, by %2 to %3 points.</source>
        <translation>
            <numerusform>%1，按共有指标计，%Ln 个对象的得分均有提高，幅度为 %2～%3 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on the indicators that the periods share, the score rose for %2 of %Ln object(s).</source>
        <translation>
            <numerusform>%1，按共有指标计，%Ln 个对象中有 %2 个得分提高。</numerusform>
        </translation>
    </message>
    <message>
        <source>It fell for %1.</source>
        <translation>得分下降的有%1。</translation>
    </message>
    <message>
        <source>{table} gives the scores.</source>
        <translation>各时期的得分见{table}。</translation>
    </message>
    <message>
        <source>{figure} shows the change.</source>
        <translation>变化情况见{figure}。</translation>
    </message>
    <message>
        <source>Change over time</source>
        <translation>各时期的变化</translation>
    </message>
    <message>
        <source>Scored on the indicators that have planned figures, the plan&apos;s own score is reached by %1%2.</source>
        <translation>按有计划值的指标计算得分，%1%2达到计划水平。</translation>
    </message>
    <message>
        <source>Scored on the indicators that have planned figures, the plan&apos;s own score is not reached by %1%2.</source>
        <translation>按有计划值的指标计算得分，%1%2未达到计划水平。</translation>
    </message>
    <message>
        <source>Scored on the indicators that have planned figures, the plan&apos;s own score is reached by %1, and not by %2.</source>
        <translation>按有计划值的指标计算得分，%1达到计划水平，%2未达到。</translation>
    </message>
    <message>
        <source>They are those of %1.</source>
        <translation>涉及的指标为%1。</translation>
    </message>
    <message numerus="yes">
        <source>Between them the objects have %Ln planned figure(s), and meet %L1.</source>
        <translation>
            <numerusform>各对象共有 %Ln 项计划值，其中 %L1 项已达到。</numerusform>
        </translation>
    </message>
    <message>
        <source>None meets all of its own.</source>
        <translation>没有对象达到其全部计划值。</translation>
    </message>
    <message numerus="yes">
        <source>%1 meet all of theirs.</source>
        <translation>
            <numerusform>%1达到其全部计划值。</numerusform>
        </translation>
    </message>
    <message>
        <source>The planned figures are those of “%1”.</source>
        <translation>计划值取自“%1”。</translation>
    </message>
    <message>
        <source>{figure} shows how far they differ.</source>
        <translation>偏离程度见{figure}。</translation>
    </message>
    <message>
        <source>{table} gives this for each object.</source>
        <translation>各对象的情况见{table}。</translation>
    </message>
    <message>
        <source>Score of the plan</source>
        <translation>计划得分</translation>
    </message>
    <message>
        <source>Score reached</source>
        <translation>实际得分</translation>
    </message>
    <message>
        <source>Both scores count only the indicators that have both figures, so the second can differ from the object&apos;s own score.</source>
        <translation>两项得分均只计入计划值和实际值齐全的指标，因此实际得分与该对象的评价得分可能不同。</translation>
    </message>
    <message>
        <source>Other figures of %1</source>
        <translation>%1的其他对比指标</translation>
    </message>
    <message>
        <source>Under each grade stand the votes for it. A tick (√) marks the grade of a row that was not voted on. A voted row is graded by the mean of its votes, which need not be the grade with the most.</source>
        <translation>各等级下的数字为评为该等级的票数或比例；“√”表示未经投票的各行所属的等级。投票指标按全部票的平均确定等级，不一定是得票最多的等级。</translation>
    </message>
    <message>
        <source>Close to the bound of “%1”.</source>
        <translation>接近“%1”界限。</translation>
    </message>
    <message>
        <source>Set by “%1”.</source>
        <translation>由“%1”决定。</translation>
    </message>
    <message>
        <source>Level %1–%2 over the seeds.</source>
        <translation>不同随机种子下级别特征值为 %1～%2。</translation>
    </message>
    <message>
        <source>The highest score is that of %1, and the lowest that of %2.</source>
        <translation>得分最高的是%1，最低的是%2。</translation>
    </message>
    <message>
        <source>{table} gives each object&apos;s result, and {figure} places them among the grades.</source>
        <translation>各对象的评价结果见{table} 和{figure}。</translation>
    </message>
    <message>
        <source>Scores, grades and ranks</source>
        <translation>得分、等级与排名</translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>全部对象</translation>
    </message>
    <message>
        <source>{table} gives the objects&apos; scores in each criterion.</source>
        <translation>各对象在各准则上的得分见{table}。</translation>
    </message>
    <message>
        <source>A criterion has the weighted mean of its indicators&apos; levels, or that of a worse veto among them.</source>
        <translation>准则的级别特征值取其下各指标的加权平均；其中的一票否决指标更差时，取该指标的级别特征值。</translation>
    </message>
    <message>
        <source>A criterion has the weighted mean of its indicators&apos; levels.</source>
        <translation>准则的级别特征值取其下各指标的加权平均。</translation>
    </message>
    <message>
        <source>The table names only the first %L1 objects.</source>
        <translation>表中仅列出前 %L1 个对象。</translation>
    </message>
    <message>
        <source>For example, %1 has %2 in “%3”, and so the level %4.</source>
        <translation>例如，%1的“%3”为 %2，其级别特征值为 %4。</translation>
    </message>
    <message>
        <source>{table} gives the standards.</source>
        <translation>各指标的评价标准见{table}。</translation>
    </message>
    <message>
        <source>Indicators without standards of their own are rated directly in these grades.</source>
        <translation>没有单独标准的指标，直接按上述等级评定。</translation>
    </message>
    <message>
        <source>A measured value takes its level by linear interpolation between the knots of {table}, and keeps that of the outer knot beyond it.</source>
        <translation>定量指标的级别特征值在{table} 的节点之间线性内插，超出两端节点时取该端的级别特征值。</translation>
    </message>
    <message>
        <source>Where a standard is open at one end, its outer knot lies as far out as the neighbouring grade is wide, but not below 0 for a quantity that cannot be negative.</source>
        <translation>标准一端不封口时，该端节点按相邻等级的区间宽度外推；对不会为负的量，最低取 0。</translation>
    </message>
    <message>
        <source>Knots of the standards, under their levels</source>
        <translation>各级别特征值对应的节点</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>插值节点</translation>
    </message>
    <message>
        <source>Item</source>
        <comment>of a matrix</comment>
        <translation>比较项</translation>
    </message>
    <message>
        <source>Layer %1 below the goal</source>
        <translation>总目标下第 %1 层</translation>
    </message>
    <message>
        <source>For the overall ranking of a layer, the CI and RI of its matrices are weighted by the whole weights $a_j$ of their criteria. {table} gives this test, on the matrices that the weights come from.</source>
        <translation>层次总排序一致性检验以各准则的总权重 $a_j$ 对其下判断矩阵的 CI 和 RI 加权。按确定权重所用的判断矩阵计算，结果见{table}。</translation>
    </message>
    <message>
        <source>Consistency of the overall ranking</source>
        <translation>层次总排序一致性检验</translation>
    </message>
    <message>
        <source>Layer</source>
        <comment>of a hierarchy</comment>
        <translation>层次</translation>
    </message>
    <message>
        <source>Overall consistency</source>
        <translation>总排序一致性</translation>
    </message>
    <message>
        <source>Consistency tests</source>
        <translation>一致性检验</translation>
    </message>
    <message>
        <source>{table} gives the test of each matrix.</source>
        <translation>各判断矩阵的一致性检验结果见{table}。</translation>
    </message>
    <message>
        <source>Comparison matrices</source>
        <translation>判断矩阵</translation>
    </message>
    <message>
        <source>{table} has the matrix.</source>
        <translation>判断矩阵见{table}。</translation>
    </message>
    <message>
        <source>{table} to {table+%1} have the matrices.</source>
        <translation>各判断矩阵见{table}～{table+%1}。</translation>
    </message>
    <message>
        <source>An entry says how many times more its row matters than its column.</source>
        <translation>表中数值为所在行的比较项相对于所在列的重要程度。</translation>
    </message>
    <message numerus="yes">
        <source>The judgements of %n expert(s) are combined by their geometric mean.</source>
        <translation>
            <numerusform>%n 位专家的判断取几何平均。</numerusform>
        </translation>
    </message>
    <message>
        <source>The comparisons are the illustrative ones of a template.</source>
        <translation>所用判断矩阵为模板中的示例数据。</translation>
    </message>
    <message>
        <source>Every matrix passes the consistency test.</source>
        <translation>各判断矩阵均通过一致性检验。</translation>
    </message>
    <message>
        <source>The overall ranking has a consistency ratio of %1.</source>
        <translation>层次总排序的一致性比率 CR 为 %1。</translation>
    </message>
    <message>
        <source>{table} gives each indicator&apos;s local weight, within its criterion, and its weight in the whole.</source>
        <translation>各指标在所属准则内的层内权重及其总权重见{table}。</translation>
    </message>
    <message>
        <source>{table} gives the weights.</source>
        <translation>各指标的权重见{table}。</translation>
    </message>
    <message>
        <source>a picture here could not be read; paste it again</source>
        <translation>此处的图片无法读取，请重新粘贴</translation>
    </message>
    <message>
        <source>the study no longer has the table or chart “%1” that was placed here</source>
        <translation>此处插入的图表“%1”已不存在</translation>
    </message>
    <message>
        <source>{table} gives the settings, and {figure} shows the network.</source>
        <translation>参数设置见{table}，网络结构见{figure}。</translation>
    </message>
    <message>
        <source>{table} sets the network beside its baselines.</source>
        <translation>网络与基准模型的精度对比见{table}。</translation>
    </message>
    <message>
        <source>The figures of this chapter describe the model, and do not establish cause. {figure} ranks the inputs by how much the model depends on them.</source>
        <translation>本章结果反映的是模型的特性，不能作为因果关系的证明。各输入变量按模型对其依赖程度的排序见{figure}。</translation>
    </message>
    <message>
        <source>what the results mean in practice, and what should be done</source>
        <translation>结果的实际意义及建议</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>未来预测</translation>
    </message>
    <message>
        <source>Summary and conclusion</source>
        <translation>摘要与结论</translation>
    </message>
    <message>
        <source>Project overview</source>
        <translation>项目概况</translation>
    </message>
    <message>
        <source>Basis and method</source>
        <translation>评价依据与方法</translation>
    </message>
    <message>
        <source>Other indicators</source>
        <translation>其他指标</translation>
    </message>
    <message>
        <source>Evaluation by indicator</source>
        <translation>分项评价</translation>
    </message>
    <message>
        <source>Comparison with the plan</source>
        <translation>计划与实际对比</translation>
    </message>
    <message>
        <source>Success degree</source>
        <translation>成功度评价</translation>
    </message>
    <message>
        <source>Lessons learnt</source>
        <translation>经验教训</translation>
    </message>
    <message>
        <source>The experts&apos; scores</source>
        <translation>专家评分</translation>
    </message>
    <message>
        <source>Formulas of the method</source>
        <translation>计算方法与公式</translation>
    </message>
    <message>
        <source>Details of the grading</source>
        <translation>评价明细</translation>
    </message>
    <message>
        <source>Other methods and sensitivity</source>
        <translation>方法对比与敏感性分析</translation>
    </message>
    <message>
        <source>Treatment of special values</source>
        <translation>特殊数据的处理</translation>
    </message>
    <message>
        <source>The data</source>
        <comment>of a grading study</comment>
        <translation>基础数据</translation>
    </message>
    <message>
        <source>Results row by row</source>
        <translation>逐样本结果</translation>
    </message>
    <message>
        <source>New chapter</source>
        <translation>新章节</translation>
    </message>
    <message>
        <source>Annexes</source>
        <translation>附录</translation>
    </message>
    <message>
        <source>Calculation settings</source>
        <translation>计算参数说明</translation>
    </message>
    <message>
        <source>This is not a Word document. Choose a .docx or .dotx file.</source>
        <translation>这不是 Word 文档。请选择 .docx 或 .dotx 文件。</translation>
    </message>
    <message>
        <source>This is a Strict Open XML document. Save it as an ordinary Word document (.docx).</source>
        <translation>这是 Strict Open XML 文档。请另存为普通的 Word 文档（.docx）。</translation>
    </message>
    <message>
        <source>Its styles, headers and footers take more than 50 MB. Use smaller pictures in them.</source>
        <translation>其样式、页眉和页脚超过 50 MB。请换用较小的图片。</translation>
    </message>
    <message>
        <source>The document has no styles. Open it in Word or WPS, and save it again.</source>
        <translation>该文档没有样式。请用 Word 或 WPS 打开后重新保存。</translation>
    </message>
    <message>
        <source>Its page leaves under 10 cm for the text. Choose a larger page or smaller margins.</source>
        <translation>其版心不足 10 cm。请加大纸张或减小页边距。</translation>
    </message>
    <message>
        <source>This is an old .doc or .wps file, or it has a password. Save it as .docx, without a password.</source>
        <translation>这是旧式的 .doc、.wps 文件，或设有密码。请取消密码并另存为 .docx。</translation>
    </message>
    <message>
        <source>This is not a .docx or .dotx file, or it is damaged. Open it in Word or WPS, and save it as .docx.</source>
        <translation>这不是 .docx 或 .dotx 文件，或文件已损坏。请用 Word 或 WPS 打开后另存为 .docx。</translation>
    </message>
    <message>
        <source>It cannot be used as a Word template.</source>
        <translation>无法用作 Word 模板。</translation>
    </message>
    <message>
        <source>[To write: %1]</source>
        <translation>【待补充：%1】</translation>
    </message>
    <message>
        <source>See {table} (%1).</source>
        <translation>%1见{table}。</translation>
    </message>
    <message>
        <source>See {figure} (%1).</source>
        <translation>%1见{figure}。</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障碍因子</translation>
    </message>
    <message>
        <source>Knots of the standards</source>
        <translation>评价标准的插值节点</translation>
    </message>
    <message>
        <source>Curve of levels</source>
        <translation>级别特征值曲线</translation>
    </message>
    <message>
        <source>Classic fuzzy BP network, with the spread over seeds</source>
        <translation>传统模糊BP网络，附不同随机种子的范围</translation>
    </message>
    <message>
        <source>Gain in level</source>
        <translation>可提升的级别特征值</translation>
    </message>
    <message>
        <source>Main weaknesses: %1.</source>
        <translation>主要短板：%1。</translation>
    </message>
    <message>
        <source>When each weight moves by up to ±20%, the grade is the same in %1 of 1,000 trials.</source>
        <translation>各权重在 ±20% 内随机变动的 1000 次试算中，等级不变的占 %1。</translation>
    </message>
    <message>
        <source>When each weight moves by up to ±20%, the grade is the same in %1 of 1,000 trials, and the rank in %2.</source>
        <translation>各权重在 ±20% 内随机变动的 1000 次试算中，等级不变的占 %1，名次不变的占 %2。</translation>
    </message>
    <message>
        <source>The classic fuzzy BP network has no weights to move.</source>
        <translation>传统模糊BP网络不使用权重，无法作权重敏感性分析。</translation>
    </message>
    <message>
        <source>On the indicators that every period has</source>
        <translation>按各时期共有的指标计算</translation>
    </message>
    <message>
        <source>Their mean is taken.</source>
        <translation>各项评分取平均值。</translation>
    </message>
    <message>
        <source>Their median is taken.</source>
        <translation>各项评分取中位数。</translation>
    </message>
    <message>
        <source>Their mean is taken, without the highest and the lowest.</source>
        <translation>各项评分去掉最高分和最低分后取平均值。</translation>
    </message>
    <message>
        <source>Kendall&apos;s W is %1 (%2), so their agreement is statistically significant.</source>
        <translation>肯德尔协调系数 W 为 %1（%2），专家意见的一致性显著。</translation>
    </message>
    <message>
        <source>Kendall&apos;s W is %1 (%2), so their agreement is not statistically significant.</source>
        <translation>肯德尔协调系数 W 为 %1（%2），专家意见的一致性不显著。</translation>
    </message>
    <message>
        <source>%1 · score %2 · level %3</source>
        <translation>%1 · %2 分 · 级别特征值 %3</translation>
    </message>
    <message>
        <source>More is better · %1</source>
        <translation>正向 · %1</translation>
    </message>
    <message>
        <source>Less is better · %1</source>
        <translation>逆向 · %1</translation>
    </message>
    <message>
        <source>The middle is best · %1</source>
        <translation>适度 · %1</translation>
    </message>
    <message>
        <source>%1, which is %2 of the plan</source>
        <translation>%1，为计划值的 %2</translation>
    </message>
    <message>
        <source>%1, which is %2 against the plan</source>
        <translation>%1，较计划值 %2</translation>
    </message>
    <message>
        <source>%1, which is %2 against before</source>
        <translation>%1，较实施前 %2</translation>
    </message>
    <message>
        <source>%1 gives “%2”.</source>
        <translation>%1评为“%2”。</translation>
    </message>
    <message>
        <source>The worst indicator</source>
        <translation>最差的指标</translation>
    </message>
    <message>
        <source>The best indicator</source>
        <translation>最好的指标</translation>
    </message>
    <message>
        <source>These precedents therefore do not show the network to be better than the weighted mean.</source>
        <translation>因此，这些已评样本不能说明网络优于加权平均法。</translation>
    </message>
    <message>
        <source>The greatest learnt influences are: %1.</source>
        <translation>网络学到的主要影响因素为：%1。</translation>
    </message>
    <message>
        <source>The weights have no part in the result.</source>
        <translation>权重不再起作用。</translation>
    </message>
    <message>
        <source>Learnt influences</source>
        <translation>网络学到的影响程度</translation>
    </message>
    <message>
        <source>Values, levels and scores of %1</source>
        <translation>%1各指标的数值、级别特征值与得分</translation>
    </message>
    <message>
        <source>The weights come from pairwise comparisons, by the analytic hierarchy process (AHP).</source>
        <translation>权重采用层次分析法（AHP），由两两比较确定。</translation>
    </message>
    <message>
        <source>Overall grade</source>
        <translation>综合评价</translation>
    </message>
    <message>
        <source>With so few test rows, these figures are very uncertain.</source>
        <translation>测试样本很少，各项指标的不确定性较大。</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>What is measured. Write Economy/Income for a criterion within a criterion. An object&apos;s grade is never better than that of a veto. No advice is given on what is settled.</source>
        <translation>列出评价指标。多级准则可写成“经济/收入”。对象的等级不会优于其一票否决指标的等级。对已成定局的指标不提改进建议。</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已成定局</translation>
    </message>
    <message>
        <source>It has no obstacles.</source>
        <translation>没有障碍因子。</translation>
    </message>
    <message>
        <source>Postgrade&apos;s text</source>
        <translation>自动生成的内容</translation>
    </message>
    <message>
        <source>Edit the draft</source>
        <translation>修改草稿</translation>
    </message>
    <message>
        <source>Untick it to have only your own text in this chapter.</source>
        <translation>取消勾选后，本章只保留您撰写的内容。</translation>
    </message>
    <message>
        <source>Makes the drafted recommendations your own text. They then no longer follow the results.</source>
        <translation>把自动生成的建议转为可修改的文字，此后不再随评价结果更新。</translation>
    </message>
    <message>
        <source>Write here, or paste text, pictures and tables from Word or Excel. It follows what Postgrade writes in the chapter.</source>
        <translation>在此撰写，或从 Word、Excel 粘贴文字、图片和表格。这些内容排在本章自动生成的内容之后。</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Subheading</source>
        <translation>小标题</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Insert a picture</source>
        <translation>插入图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表格…</translation>
    </message>
    <message>
        <source>A table of the study</source>
        <translation>本项目的表</translation>
    </message>
    <message>
        <source>A chart of the study</source>
        <translation>本项目的图</translation>
    </message>
    <message>
        <source>Word template</source>
        <translation>Word 模板</translation>
    </message>
    <message>
        <source>Choose…</source>
        <comment>a file</comment>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Give the experts&apos; names</source>
        <translation>列出专家姓名</translation>
    </message>
    <message>
        <source>Word documents and templates (%1)</source>
        <translation>Word 文档和模板 (%1)</translation>
    </message>
    <message>
        <source>Reading the template…</source>
        <translation>正在读取模板…</translation>
    </message>
    <message>
        <source>Any Word file of your firm&apos;s gives the report its styles, page set-up, headers and footers.</source>
        <translation>可选用本单位的任一 Word 文件，报告将采用其样式、页面设置和页眉页脚。</translation>
    </message>
    <message>
        <source>%1. The preview shows its page; its styles, headers and footers are in the Word file.</source>
        <translation>%1。预览只反映其页面设置，样式和页眉页脚见导出的 Word 文件。</translation>
    </message>
    <message>
        <source>Double-click to give it a caption</source>
        <translation>双击可填写标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图表标题</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Add a chapter</source>
        <translation>添加章节</translation>
    </message>
    <message>
        <source>Its title:</source>
        <translation>章节标题：</translation>
    </message>
    <message>
        <source>Rename the chapter</source>
        <translation>重命名章节</translation>
    </message>
    <message>
        <source>%1 (to write)</source>
        <translation>%1（待补充）</translation>
    </message>
    <message>
        <source>%1 (nothing to report)</source>
        <translation>%1（无内容）</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>您撰写的内容</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>This is not a picture that can be read. Use PNG, JPEG, BMP or TIFF.</source>
        <translation>无法作为图片读取。请使用 PNG、JPEG、BMP 或 TIFF。</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) did not come with the text. Copy and paste each by itself.</source>
        <translation>
            <numerusform>有 %n 幅图片未能随文字粘贴，请逐幅单独复制、粘贴。</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrange the chapters, write what only you know, and export the report.</source>
        <translation>安排章节，补写只有您才了解的内容，然后导出报告。</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>去补充</translation>
    </message>
    <message>
        <source>Cover and look</source>
        <translation>封面与格式</translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s) to write</source>
        <translation>
            <numerusform>%n 章待补充</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to write: %1.</source>
        <translation>尚待补充：%1。</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Word file whose styles, page set-up, headers and footers are used</source>
        <translation>Word 模板：采用其样式、页面设置和页眉页脚</translation>
    </message>
    <message>
        <source>Left to write, and marked in the report: %1.</source>
        <translation>以下章节尚待补充，已在报告中标出：%1。</translation>
    </message>
    <message>
        <source>Give no advice on an indicator, which can no longer change</source>
        <translation>把某指标标为已成定局，不对其提出建议</translation>
    </message>
    <message>
        <source>Give advice on an indicator that would count as settled</source>
        <translation>取消某指标的“已成定局”标记</translation>
    </message>
    <message>
        <source>Row %1 has no “%2”. Each such row counts as a group of its own, which may make the test optimistic.</source>
        <translation>第 %1 行没有“%2”。这样的行各自算作一组，可能使检验结果偏于乐观。</translation>
    </message>
    <message>
        <source>This input looks like a copy of the target “%1”. If so, the test overstates the accuracy: leave the column out.</source>
        <translation>该输入疑似输出“%1”的副本。若确实如此，检验结果会虚高，请不要使用该列。</translation>
    </message>
    <message>
        <source>%1 differs markedly from the others, by %2 grades on average.</source>
        <translation>%1的意见偏离较大，平均相差 %2 级。</translation>
    </message>
    <message>
        <source>%1 differs markedly from the others, by %2 grades on average, and is more lenient.</source>
        <translation>%1的意见偏离较大，平均相差 %2 级，评分偏宽。</translation>
    </message>
    <message>
        <source>%1 differs markedly from the others, by %2 grades on average, and is stricter.</source>
        <translation>%1的意见偏离较大，平均相差 %2 级，评分偏严。</translation>
    </message>
    <message numerus="yes">
        <source>%n precedent(s) in conflict with the standards or with another precedent.</source>
        <translation>
            <numerusform>有 %n 个已评样本与评价标准或其他已评样本矛盾。</numerusform>
        </translation>
    </message>
    <message>
        <source>λmax = %1, CI = %2, CR = %3: it passes the consistency test.</source>
        <translation>λmax = %1，CI = %2，CR = %3：通过一致性检验。</translation>
    </message>
    <message>
        <source>Of the first split, on scaled values. The check set does not affect training.</source>
        <translation>第一次划分，按归一化值计。检验集不参与训练。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) without a prediction, because an input is missing.</source>
        <translation>
            <numerusform>%Ln 行因缺少输入而没有预测值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tested by %1-fold cross-validation: each row is predicted by a model that was trained without it.</source>
        <translation>采用 %1 折交叉验证：每个样本都由未用其训练的模型预测。</translation>
    </message>
    <message numerus="yes">
        <source>Each had the same %n seed(s), at most %L1 epochs, %L2 rows to learn and %L3 to validate. The test rows played no part in the choice.</source>
        <translation>
            <numerusform>各项均使用相同的 %n 个随机种子、至多 %L1 轮、%L2 个学习样本和 %L3 个验证样本。测试样本不参与选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” takes a score of %2.</source>
        <translation>达到“%1”需要 %2 分。</translation>
    </message>
    <message>
        <source>In fuzzy evaluation a level is kept within 1 to %1.</source>
        <translation>模糊综合评价法中，级别特征值限定在 1 至 %1 之间。</translation>
    </message>
    <message>
        <source>There a voted indicator has the shares of its votes as its memberships.</source>
        <translation>投票指标直接以各等级的得票比例为隶属度。</translation>
    </message>
    <message>
        <source>By %1 the grade would be “%2”.</source>
        <translation>若改用%1，所得等级为“%2”。</translation>
    </message>
    <message>
        <source>Such a method picks the one grade with the most support, whereas this report goes by the mean of all indicators.</source>
        <translation>此类方法取支持程度最大的单个等级，本报告则以全部指标的加权平均为准。</translation>
    </message>
    <message>
        <source>Figures with semicolons between them are the votes for each grade in turn.</source>
        <translation>以分号隔开的数字依次为各等级的票数。</translation>
    </message>
    <message>
        <source>A rating has the number of its grade as its level, and several ratings have their mean.</source>
        <translation>评语以其等级序号为级别特征值，多位专家的评语取平均。</translation>
    </message>
    <message>
        <source>A rated indicator that was scored out of 100 has the level which belongs to that score.</source>
        <translation>以百分制打分的定性指标，按得分与级别特征值的对应关系换算。</translation>
    </message>
    <message>
        <source>Global weight</source>
        <translation>总权重</translation>
    </message>
    <message>
        <source>Scores given</source>
        <translation>评分项数</translation>
    </message>
    <message numerus="yes">
        <source>The scores are those of %n expert(s).</source>
        <translation>
            <numerusform>共有 %n 位专家参加评分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The monotone BP network learns your standards and precedents, and cross-validation settles how much the weights still count. Improving an indicator never worsens a level.</source>
        <translation>单调约束BP网络：网络学习评价标准和已评样本，权重还起多大作用由交叉验证决定。改善任何指标都不会使级别特征值变差。</translation>
    </message>
    <message>
        <source>The monotone BP network learns your standards and weights. Improving an indicator never worsens a level, and the seed does not matter.</source>
        <translation>单调约束BP网络：网络学习您的评价标准和权重。改善任何指标都不会使级别特征值变差，结果也不受随机种子影响。</translation>
    </message>
    <message>
        <source>The classic fuzzy BP network is for reproducing papers. It ignores the weights, and its grades can depend on the seed, so their spread over 10 seeds is shown.</source>
        <translation>传统模糊BP网络：用于复现论文。该方法不使用权重，等级可能随随机种子变化，因此同时显示 10 个种子的范围。</translation>
    </message>
    <message>
        <source>Too few of its values differ to set the bounds of %1 grades. Type its standards and lock the row, or leave it out.</source>
        <translation>该指标不同的取值太少，无法划分 %1 个等级。请手工填写其评价标准并锁定，或不评该指标。</translation>
    </message>
    <message>
        <source>A veto, a locked row and one of weight 0 need standards that are typed.</source>
        <translation>一票否决指标、已锁定的指标和权重为 0 的指标须手工填写评价标准。</translation>
    </message>
    <message>
        <source>The precedents do not differ in it, so they say nothing of its bounds. Type its standards, or leave it out.</source>
        <translation>各已评样本在该指标上没有差异，无法据此确定界限。请手工填写其评价标准，或不评该指标。</translation>
    </message>
    <message>
        <source>Standards can be learnt from %1 or more precedents, and there are %2.</source>
        <translation>至少需要 %1 个已评样本才能学习评价标准，现有 %2 个。</translation>
    </message>
    <message>
        <source>The precedents are too one-sided to learn standards from: %1 of %2 are “%3”, and at least %4 must have other grades.</source>
        <translation>已评样本的等级过于单一，无法学习评价标准：%2 个中有 %1 个为“%3”，其他等级的样本至少需要 %4 个。</translation>
    </message>
    <message>
        <source>No precedent has these grades, so nothing says where they begin: %1. Add such precedents, or type standards to start from.</source>
        <translation>没有以下等级的已评样本，无法确定其界限：%1。请补充这些等级的样本，或先填写初始的评价标准。</translation>
    </message>
    <message>
        <source>No standards can be derived: every indicator is locked, a veto, rated, or best in the middle.</source>
        <translation>没有可生成评价标准的指标：各指标均已锁定，或属一票否决、定性、适度指标。</translation>
    </message>
    <message>
        <source>TOPSIS</source>
        <translation>TOPSIS 法</translation>
    </message>
    <message>
        <source>TOPSIS scales each indicator to $z_i$, from 0 for the worst value among the objects to 1 for the best. An object&apos;s closeness $C$ follows from its distances $D_b$ and $D_w$ to the best and the worst values:</source>
        <translation>TOPSIS 法将各指标按极差标准化为 $z_i$，各对象中的最劣值为 0，最优值为 1。由对象到正理想解的距离 $D_b$ 和到负理想解的距离 $D_w$ 得贴近度 $C$：</translation>
    </message>
    <message>
        <source>Grey relational analysis</source>
        <translation>灰色关联分析法</translation>
    </message>
    <message>
        <source>Grey relational analysis scales each indicator to $z_i$, from 0 for the worst value among the objects to 1 for the best. With the best values as the reference series and the distinguishing coefficient 0.5, an object has the relational degree</source>
        <translation>灰色关联分析法将各指标按极差标准化为 $z_i$，各对象中的最劣值为 0，最优值为 1。以各指标最优值为参考数列，分辨系数取 0.5，对象的关联度为</translation>
    </message>
    <message>
        <source>Matter-element</source>
        <translation>物元可拓</translation>
    </message>
    <message>
        <source>Matter-element extension</source>
        <translation>物元可拓法</translation>
    </message>
    <message>
        <source>Matter-element extension takes the grade $j$ with the greatest weighted sum of the correlations $K_{ij}$. With $ρ_{ij}$ the distance of a value from the range of grade $j$, which is negative within it, and $ρ_{ip}$ that from the range of all grades, a value within a range of the width $d_{ij}$ has $K_{ij} = -ρ_{ij} / d_{ij}$, and one outside it has</source>
        <translation>物元可拓法取关联度 $K_{ij}$ 的加权和最大的等级 $j$。记数值到等级 $j$ 经典域的距为 $ρ_{ij}$（域内为负），到节域的距为 $ρ_{ip}$，经典域宽度为 $d_{ij}$，则域内 $K_{ij} = -ρ_{ij} / d_{ij}$，域外</translation>
    </message>
    <message>
        <source>TOPSIS and grey relational analysis compare objects with one another, so they need two or more.</source>
        <translation>TOPSIS 法和灰色关联分析是对象之间的相对比较，至少需要两个对象。</translation>
    </message>
    <message>
        <source>“%1” is not a number, and the indicator has no standards to read it by.</source>
        <translation>“%1”不是数值，而该指标还没有可据以判读的评价标准。</translation>
    </message>
    <message>
        <source>“%1” has no % sign, unlike others in its column.</source>
        <translation>“%1”没有百分号，而同列其他数值有。</translation>
    </message>
    <message>
        <source>Without standards, its type must say whether more or less is better: write benefit or cost.</source>
        <translation>没有评价标准时，须在指标属性中写明“正向”或“逆向”。</translation>
    </message>
    <message>
        <source>Profile cards need from 2 to %1 top criteria. Group the indicators under criteria.</source>
        <translation>情景卡片需要 2 至 %1 个准则。请将各指标归入准则层。</translation>
    </message>
    <message>
        <source>It has values on both sides of 0, so its coefficient of variation means nothing. Use entropy or CRITIC weights.</source>
        <translation>该指标的数值有正有负，变异系数没有意义。请改用熵权法或 CRITIC 法。</translation>
    </message>
    <message>
        <source>Profile cards</source>
        <translation>情景卡片</translation>
    </message>
    <message>
        <source>The cards have no column for “%1”. They were made for other criteria.</source>
        <translation>卡片中没有“%1”一列，它们是按另一套指标生成的。</translation>
    </message>
    <message>
        <source>An expert can answer at most %1 cards.</source>
        <translation>每位专家最多作答 %1 张卡片。</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>What grade would you give this project? (%1)</source>
        <extracomment>Cards are recognised by this heading, so io/panel/cards.cpp must know its translation.</extracomment>
        <translation>您会将该项目评为哪个等级？（%1）</translation>
    </message>
    <message>
        <source>No card is answered.</source>
        <translation>卡片均未作答。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has answered %n card(s).</source>
        <translation>
            <numerusform>“%1”作答了 %n 张卡片。</numerusform>
        </translation>
    </message>
    <message>
        <source>The indicators are joined into one result by this method: %1.</source>
        <translation>各指标按%1综合为一个结果。</translation>
    </message>
    <message>
        <source>A monotone BP network joins the indicators&apos; levels into one. It learnt from the standards, and from the grades that the panel gave to profile cards: these, and not the weights, set what each top criterion counts for. Weights within a criterion stay as they are.</source>
        <translation>各指标的级别特征值由单调约束BP网络综合。网络学习的是评价标准和专家组对情景卡片的评级：各准则的分量由后者确定，而不取其权重；准则内部的权重不变。</translation>
    </message>
    <message>
        <source>The grades of this report do not rest on the cards.</source>
        <translation>本报告的等级未以情景卡片为依据。</translation>
    </message>
    <message>
        <source>{figure} sets what was learnt beside the weights.</source>
        <translation>学习结果与权重的对比见{figure}。</translation>
    </message>
    <message>
        <source>{table} has each expert&apos;s share in it. The scatter is that of their answers about the pattern that fits them best, and fails above 0.6.</source>
        <translation>各专家的作答情况见{table}。离散度指其作答相对于最贴合其本人的规律的均方根偏差，大于 0.6 为未通过。</translation>
    </message>
    <message>
        <source>Each expert&apos;s answers to the profile cards</source>
        <translation>各专家情景卡片的作答情况</translation>
    </message>
    <message>
        <source>New standards beside the typed ones</source>
        <translation>新旧评价标准对照</translation>
    </message>
    <message>
        <source>{table} sets the standards in use beside those that had been typed.</source>
        <translation>现行标准与原填写标准的对照见{table}。</translation>
    </message>
    <message>
        <source>The network&apos;s inputs are the indicators&apos; levels, with the worst and the best (fuzzy AND and OR). Its connection weights are kept at 0 or above, so improving an indicator never worsens the result. Besides the interpolated samples it learns mixed ones, in which each indicator has a level of its own. Their target is</source>
        <translation>网络的输入为各指标的级别特征值，以及其中的最差者和最好者（模糊“与”“或”）。连接权不小于 0，因此改善任一指标都不会使结果变差。除内插样本外，网络还学习各指标级别互不相同的混合样本，其目标值为</translation>
    </message>
    <message>
        <source>The shares $s_i$, $α$ = %1 and $β$ = %2 are those under which the known grades are the likeliest, given that they should stay near the weights.</source>
        <translation>分量 $s_i$、$α$ = %1 和 $β$ = %2 以权重为先验，按使已知评级出现的可能性最大来确定。</translation>
    </message>
    <message>
        <source>Here $u_i$ is an indicator&apos;s level, and $u_w$ and $u_b$ are those of the worst and the best top criterion.</source>
        <translation>式中 $u_i$ 为指标的级别特征值，$u_w$ 和 $u_b$ 为最差和最好的准则的级别特征值。</translation>
    </message>
    <message>
        <source>Here $u_i$ rises with an indicator&apos;s level from 0 to 1, over the grades from the best to the worst by %1. $u_b$ is the least of them, and $u_w$ the greatest once each is multiplied by a learnt factor of at most 1.</source>
        <translation>式中 $u_i$ 随指标级别由 0 增至 1，从最优等级到最差等级依次增加 %1。$u_b$ 为其中的最小值，$u_w$ 为各自乘以一个学习所得且不大于 1 的系数后的最大值。</translation>
    </message>
    <message>
        <source>Where a veto indicator is worse than that result, it sets the level and the grade.</source>
        <translation>一票否决指标劣于该结果时，以该指标的级别特征值和等级为准。</translation>
    </message>
    <message>
        <source>{table} gives the figure that each object&apos;s level comes from.</source>
        <translation>各对象级别特征值所依据的数值见{table}。</translation>
    </message>
    <message>
        <source>{table} gives the degree to which each object belongs to each grade. The greatest decides.</source>
        <translation>各对象属于各等级的程度见{table}，取最大者定级。</translation>
    </message>
    <message>
        <source>Membership vectors</source>
        <translation>综合隶属度向量</translation>
    </message>
    <message>
        <source>Overall correlations</source>
        <translation>综合关联度</translation>
    </message>
    <message>
        <source>An object&apos;s level is the mean of its indicators&apos; levels $l_i$ under their weights $w_i$:</source>
        <translation>对象的级别特征值为各指标级别特征值 $l_i$ 按权重 $w_i$ 的加权平均：</translation>
    </message>
    <message>
        <source>With $b_j$ the result for grade $j$, the level is this mean of the grades, kept within the grade that was taken:</source>
        <translation>记等级 $j$ 的综合隶属度为 $b_j$，级别特征值按下式计算，并限定在所取等级的范围内：</translation>
    </message>
    <message>
        <source>With $b_j$ the sum for grade $j$ less the least of the sums, the level is this mean of the grades, kept within the grade that was taken:</source>
        <translation>记等级 $j$ 的综合关联度与最小综合关联度之差为 $b_j$，级别特征值按下式计算，并限定在所取等级的范围内：</translation>
    </message>
    <message>
        <source>The weights within a group of $n$ members follow from the row sums of its judgements $r_{ij}$. A matrix is consistent enough if its compatibility index $I$ is under 0.1:</source>
        <translation>含 $n$ 个元素的一组，其权重由模糊互补判断 $r_{ij}$ 的行和求得。相容性指标 $I$ 小于 0.1 即认为矩阵满足一致性要求：</translation>
    </message>
    <message>
        <source>The weights $w$ within a group of $n$ members are the geometric means of the rows of its comparison matrix $A$, as shares.</source>
        <translation>含 $n$ 个元素的一组，其权重 $w$ 按方根法确定：求判断矩阵 $A$ 各行的几何平均值，再归一化。</translation>
    </message>
    <message>
        <source>The weights $w$ within a group of $n$ members are the means of the rows of its comparison matrix $A$, once each column is divided by its sum.</source>
        <translation>含 $n$ 个元素的一组，其权重 $w$ 按和积法确定：将判断矩阵 $A$ 按列归一化，再求各行的平均值。</translation>
    </message>
    <message>
        <source>$λ_{\max}$ is the mean ratio of $A w$ to $w$. With Saaty&apos;s random index RI, a matrix is consistent enough if its CR is under 0.1:</source>
        <translation>$λ_{\max}$ 取 $A w$ 与 $w$ 各分量之比的平均值。RI 为 Saaty 随机一致性指标，CR 小于 0.1 即认为矩阵满足一致性要求：</translation>
    </message>
    <message>
        <source>An entry above 0.5 says that its row matters more than its column.</source>
        <translation>元素大于 0.5 表示所在行比所在列重要。</translation>
    </message>
    <message>
        <source>An indicator weighs more, the greater the standard deviation $σ_i$ of its values is beside their mean $μ_i$. A rated one, or one that is best in the middle, counts by its levels:</source>
        <translation>指标数值的标准差 $σ_i$ 相对于均值 $μ_i$ 越大，其权重越大；定性指标和适度指标按级别特征值计：</translation>
    </message>
    <message>
        <source>The weights were learnt from precedents, and adopted by the evaluator.</source>
        <translation>权重由已评样本学习得到，经评价者确认采用。</translation>
    </message>
    <message numerus="yes">
        <source>The judgements of %n expert(s) are averaged.</source>
        <translation>
            <numerusform>%n 位专家的判断取算术平均。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stated method has no network.</source>
        <translation>所选方法不使用网络。</translation>
    </message>
    <message>
        <source>The standards are as they were typed.</source>
        <translation>评价标准均为手工填写。</translation>
    </message>
    <message>
        <source>This appears once experts have answered %1 or more profile cards.</source>
        <translation>专家作答至少 %1 张情景卡片后显示。</translation>
    </message>
    <message>
        <source>TOPSIS closeness and grey relational degree</source>
        <translation>TOPSIS 贴近度与灰色关联度</translation>
    </message>
    <message>
        <source>TOPSIS</source>
        <comment>tab</comment>
        <translation>TOPSIS</translation>
    </message>
    <message>
        <source>What the panel&apos;s grades depend on</source>
        <translation>专家组评级的构成</translation>
    </message>
    <message>
        <source>With vetoes</source>
        <translation>计入一票否决</translation>
    </message>
    <message>
        <source>Sensitivity is worked out for the monotone BP network and the weighted mean.</source>
        <translation>敏感性分析适用于单调约束BP网络和加权平均法。</translation>
    </message>
    <message>
        <source>The standards were drawn up from the objects&apos; values, at quantiles that put as many in each grade.</source>
        <translation>评价标准由各对象的数值按分位数法拟定，使各等级的数量大致相等。</translation>
    </message>
    <message>
        <source>The standards were drawn up from the objects&apos; values, at their natural breaks (Jenks).</source>
        <translation>评价标准由各对象的数值按自然断点法（Jenks）拟定。</translation>
    </message>
    <message>
        <source>The standards were drawn up from the objects&apos; values, one standard deviation apart about their mean.</source>
        <translation>评价标准由各对象的数值按均值—标准差法拟定，以均值为中心，相邻界限相差一个标准差。</translation>
    </message>
    <message>
        <source>The standards and the weights were learnt from precedents, starting from any that had been typed, and rounded.</source>
        <translation>评价标准和权重以原填写的内容（如有）为起点，由已评样本学习得到并取整。</translation>
    </message>
    <message>
        <source>By their answers, the criteria count for: %1.</source>
        <translation>由作答可知，各准则所占的分量为：%1。</translation>
    </message>
    <message>
        <source>The worst criterion drags the whole down by %1 of its distance from their mean, and the best lifts it by %2 of its own.</source>
        <translation>最差的准则把总体结果由加权平均值向自身拉近 %1，而最好的准则拉近 %2。</translation>
    </message>
    <message>
        <source>Quantiles of the objects</source>
        <translation>分位数法</translation>
    </message>
    <message>
        <source>Natural breaks of the objects</source>
        <translation>自然断点法</translation>
    </message>
    <message>
        <source>Mean and standard deviation of the objects</source>
        <translation>均值—标准差法</translation>
    </message>
    <message>
        <source>A grade therefore says how an object stands among these objects, and not against an outside norm.</source>
        <translation>因此等级反映的是对象在这批对象中的相对位置，而非是否达到外部标准。</translation>
    </message>
    <message>
        <source>These keep the standards that were typed: %1.</source>
        <translation>以下指标沿用原填写的标准：%1。</translation>
    </message>
    <message>
        <source>These now run the other way than was typed: %1.</source>
        <translation>以下指标的优劣方向与原填写的相反：%1。</translation>
    </message>
    <message>
        <source>Typed</source>
        <comment>standards</comment>
        <translation>原标准</translation>
    </message>
    <message>
        <source>New</source>
        <comment>standards</comment>
        <translation>新标准</translation>
    </message>
    <message>
        <source>Too few profile cards are answered to learn from: %1, where %2 are needed.</source>
        <translation>已作答的情景卡片只有 %1 张，至少需要 %2 张才能学习。</translation>
    </message>
    <message numerus="yes">
        <source>%n expert(s) graded %1 profile cards, each a made-up project with every top criterion at some grade.</source>
        <translation>
            <numerusform>%n 位专家对 %1 张情景卡片作出了评级，每张卡片是一个各准则等级给定的虚拟项目。</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 cross-validation this gives the expert&apos;s grade for %2, and the weighted mean for %3.</source>
        <translation>交叉验证（%1）中，按此规律与专家评级一致的卡片为 %2，加权平均法为 %3。</translation>
    </message>
    <message>
        <source>That is no better, so the weights stay in its place.</source>
        <translation>前者并不更优，故仍按权重计算。</translation>
    </message>
    <message>
        <source>These answered inconsistently, as their grades follow no one pattern: %1.</source>
        <translation>以下专家的作答前后不一致，找不到统一的规律：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) were made for other criteria, and are left out.</source>
        <translation>
            <numerusform>有 %n 张卡片是按另一套指标生成的，未予采用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片数</translation>
    </message>
    <message>
        <source>As predicted</source>
        <translation>与预测一致</translation>
    </message>
    <message>
        <source>Scatter, in grades</source>
        <translation>离散度（级）</translation>
    </message>
    <message>
        <source>TOPSIS closeness</source>
        <translation>TOPSIS 贴近度</translation>
    </message>
    <message>
        <source>Grey relational degree</source>
        <translation>灰色关联度</translation>
    </message>
    <message>
        <source>Grey rank</source>
        <translation>灰色关联排名</translation>
    </message>
    <message>
        <source>In this method objects affect one another: adding, removing or changing one can change the results and the order of the others.</source>
        <translation>该方法中各对象相互影响：增删或改动一个对象，都可能改变其他对象的结果和次序。</translation>
    </message>
    <message>
        <source>In each fold the standards and the weights were learnt anew, without the precedents that it tests.</source>
        <translation>每一折都在剔除被检验样本后重新学习评价标准和权重。</translation>
    </message>
    <message>
        <source>The standards were learnt from precedents outside that test, so these figures may be too high.</source>
        <translation>评价标准的学习过程未纳入该检验，上述数字可能偏高。</translation>
    </message>
    <message>
        <source>Standards learnt from the precedents would do clearly better: %1, against %2 with the present ones.</source>
        <translation>若由已评样本学习评价标准，效果会明显更好：一致的样本为 %1，现行标准为 %2。</translation>
    </message>
    <message>
        <source>Only the monotone BP network uses precedents.</source>
        <translation>只有单调约束BP网络使用已评样本。</translation>
    </message>
    <message>
        <source>Coefficient of variation</source>
        <translation>变异系数法</translation>
    </message>
    <message>
        <source>Geometric mean</source>
        <translation>方根法</translation>
    </message>
    <message>
        <source>Column sums</source>
        <translation>和积法</translation>
    </message>
    <message>
        <source>Fuzzy AHP, 0.1–0.9</source>
        <translation>模糊层次分析法（0.1～0.9）</translation>
    </message>
    <message>
        <source>Eigenvector</source>
        <translation>特征向量法</translation>
    </message>
    <message>
        <source>The weights come from pairwise comparisons on the scale from 0.1 to 0.9, by fuzzy AHP.</source>
        <translation>权重由 0.1～0.9 标度的两两比较，按模糊层次分析法确定。</translation>
    </message>
    <message>
        <source>Compatibility index</source>
        <translation>相容性指标</translation>
    </message>
    <message>
        <source>The compatibility index is %1: it passes the consistency test.</source>
        <translation>相容性指标为 %1，通过一致性检验。</translation>
    </message>
    <message>
        <source>The compatibility index is %1: inconsistent, as it is not under 0.1.</source>
        <translation>相容性指标为 %1，不小于 0.1，未通过一致性检验。</translation>
    </message>
    <message>
        <source>Add profile cards to the blank sheets. Once they are answered and imported, this shows how the panel judges.</source>
        <translation>在空白评分表中加入情景卡片，作答并导入后，此处显示专家组的判断方式。</translation>
    </message>
    <message>
        <source>This method needs no training.</source>
        <translation>该方法无需训练。</translation>
    </message>
    <message>
        <source>There are no standards, so the objects are ranked by TOPSIS and get no grades. For grades and a report, derive standards on the Standards step.</source>
        <translation>没有评价标准，故只按 TOPSIS 法排序，不评定等级。如需等级和报告，请在“评价标准”一步生成评价标准。</translation>
    </message>
    <message>
        <source>Ranked only</source>
        <translation>仅排序</translation>
    </message>
    <message>
        <source>Derive standards…</source>
        <translation>生成评价标准…</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>The grades and the report follow this method, and no network: %1.</source>
        <translation>等级和报告均采用%1，不使用网络。</translation>
    </message>
    <message>
        <source>Method and settings</source>
        <translation>方法与参数</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>无需训练</translation>
    </message>
    <message>
        <source>The diagonal must be %1, not “%2”. The method sets the scale: from 0.1 to 0.9 for fuzzy AHP, and otherwise from 1 to 9.</source>
        <translation>对角线应为 %1，而不是“%2”。标度取决于所选方法：模糊层次分析法为 0.1～0.9，其余为 1～9。</translation>
    </message>
    <message>
        <source>This is the mean of all experts. Choose one of them to change a judgement.</source>
        <translation>这是全体专家的平均结果。如需修改判断，请先选择一位专家。</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Derive standards</source>
        <translation>生成评价标准</translation>
    </message>
    <message>
        <source>Derive from</source>
        <translation>生成依据</translation>
    </message>
    <message>
        <source>Vetoes and locked rows keep their standards. Once adopted, the new ones can be edited like any others.</source>
        <translation>一票否决指标和已锁定的指标保持原标准。采用后，新标准可照常修改。</translation>
    </message>
    <message>
        <source>Made-up projects to grade, from which the network learns how the panel judges. 20 are enough.</source>
        <translation>请专家为虚拟项目评级，网络据此学习专家组的判断方式。20 张即可。</translation>
    </message>
    <message>
        <source>There are no standards, so the objects are ranked by TOPSIS and get no grades. --standards-from makes standards.</source>
        <translation>没有评价标准，故只按 TOPSIS 法排序，不评定等级。可用 --standards-from 生成评价标准。</translation>
    </message>
    <message>
        <source>Add so many profile cards, such as 20</source>
        <translation>加入指定数量的情景卡片，如 20</translation>
    </message>
    <message>
        <source>No indicator has standards. Add a table of them, begin with --template, or derive them with grade --standards-from.</source>
        <translation>各指标均没有评价标准。请添加评价标准表、用 --template 从模板开始，或用 grade --standards-from 生成。</translation>
    </message>
    <message>
        <source>Derive the standards, and grade with them</source>
        <translation>生成评价标准，并据此评级</translation>
    </message>
    <message>
        <source>Names of the grades, where there are no standards yet</source>
        <translation>尚无评价标准时，各等级的名称</translation>
    </message>
    <message>
        <source>Keep an indicator&apos;s standards as they are</source>
        <translation>锁定某指标的评价标准</translation>
    </message>
    <message>
        <source>--grades takes from 2 to %1 different names.</source>
        <translation>--grades 需要 2 至 %1 个不同的名称。</translation>
    </message>
    <message>
        <source>The standards have their own grades, so --grades cannot name others.</source>
        <translation>评价标准已有各等级的名称，不能再用 --grades 指定。</translation>
    </message>
    <message>
        <source>How a matrix of comparisons gives weights (default: eigenvector)</source>
        <translation>由判断矩阵求权重的方法（默认：eigenvector）</translation>
    </message>
    <message>
        <source>Standards and judgement from data</source>
        <translation>由数据确定标准和判断方式</translation>
    </message>
    <message>
        <source>Drag of the worst</source>
        <translation>最差准则的拉低程度</translation>
    </message>
    <message>
        <source>Lift of the best</source>
        <translation>最好准则的抬高程度</translation>
    </message>
    <message>
        <source>Read as</source>
        <comment>a column of a file</comment>
        <translation>列的用途</translation>
    </message>
    <message>
        <source>The standards are put through the same formula, and an object has the level at which they give its own figure. In the best and the worst grade, the level runs on evenly to the greatest and the least figure possible. Where a range of levels gives a figure, the one nearest to the weighted mean is taken.</source>
        <translation>将评价标准代入同一公式，与对象数值相等处的级别特征值即为该对象的级别特征值；在最优和最差等级内，按线性关系延伸到可能的最大值和最小值。若对应一个区间，则取最接近加权平均值者。</translation>
    </message>
    <message>
        <source>A network that learnt the precedents did no better than the weighted mean, so they do not change how the indicators are joined.</source>
        <translation>网络学习已评样本后并不优于加权平均法，故各指标的综合方式不因已评样本而改变。</translation>
    </message>
</context>
</TS>
