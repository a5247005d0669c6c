<script lang="ts">
  import { MODEL_TASKS, type ModelCheck } from '../../contracts/models.ts'
  import { figure, languageName } from '../words.ts'

  const { checks }: { checks: ModelCheck[] } = $props()
  const outcomeOf = ({ passed, task }: ModelCheck) =>
    passed ? '✓ Trusted' : task === 'reading' ? '✕ Suggestions only' : '✕ Left to you'
</script>

<table aria-label="The model’s check">
  <thead>
    <tr>
      <th>Language</th><th>Task</th><th>Settles</th><th>Errs in</th><th>Your reviews</th><th>A second</th><th>
        Result
      </th>
    </tr>
  </thead>
  <tbody>
    {#each checks as check (`${check.language} ${check.task}`)}
      {const { language, task, right, wrong, asked, reviews, answersPerSecond } = $derived(check)}
      <tr>
        <th>{language === 'und' ? 'Other languages' : languageName(language)}</th>
        <td>{MODEL_TASKS[task]}</td>
        <td>{right + wrong} of {asked}</td>
        <td>{wrong} of {right + wrong}</td>
        <td>{reviews.right + reviews.wrong > 0 ? `${reviews.right} right, ${reviews.wrong} wrong` : '–'}</td>
        <td>{figure(answersPerSecond)}</td>
        <td>{outcomeOf(check)}</td>
      </tr>
    {/each}
  </tbody>
</table>
